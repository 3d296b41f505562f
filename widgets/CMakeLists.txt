jostle_room(document QT USES io PRIVATE Qt6::Svg)
jostle_room(canvas QT USES document PRIVATE Qt6::Svg)
jostle_room(panels QT USES document)
jostle_room(charts QT USES document PRIVATE Qt6::Charts Qt6::Svg)
