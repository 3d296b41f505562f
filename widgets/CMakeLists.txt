jostle_room(document QT USES io PRIVATE Qt6::Svg)
jostle_room(canvas QT USES document PRIVATE Qt6::Svg)
jostle_room(panels QT USES document)
jostle_room(charts QT USES document PRIVATE Qt6::Charts Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(jostle_document icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
