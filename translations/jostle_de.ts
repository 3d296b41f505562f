<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
  <context>
    <name>ArrayDialog</name>
    <message>
      <source>%1: count</source>
      <translation>%1: Anzahl</translation>
    </message>
    <message>
      <source>%1: gap</source>
      <translation>%1: Lücke</translation>
    </message>
    <message>
      <source>&amp;Pyramid: one fewer in each layer</source>
      <translation>&amp;Pyramide: in jeder Lage eines weniger</translation>
    </message>
    <message>
      <source>&amp;Upwards</source>
      <translation>Nach &amp;oben</translation>
    </message>
    <message>
      <source>Along &amp;x</source>
      <translation>Entlang &amp;x</translation>
    </message>
    <message>
      <source>Along &amp;y</source>
      <translation>Entlang &amp;y</translation>
    </message>
    <message>
      <source>Array</source>
      <translation>Vervielfachen</translation>
    </message>
    <message>
      <source>Array of %1</source>
      <translation>%1 vervielfachen</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Lücke</translation>
    </message>
    <message>
      <source>Items in all: %1</source>
      <translation>Objekte insgesamt: %1</translation>
    </message>
    <message>
      <source>That is more than %1 items.</source>
      <translation>Das sind mehr als %1 Objekte.</translation>
    </message>
  </context>
  <context>
    <name>AttachTool</name>
    <message>
      <source>Add %1</source>
      <translation>%1 hinzufügen</translation>
    </message>
  </context>
  <context>
    <name>ContactState</name>
    <message>
      <source>asleep</source>
      <translation>ruht</translation>
    </message>
    <message>
      <source>impact</source>
      <translation>Stoß</translation>
    </message>
    <message>
      <source>slip</source>
      <translation>gleitet</translation>
    </message>
    <message>
      <source>stick</source>
      <translation>haftet</translation>
    </message>
  </context>
  <context>
    <name>FlowTool</name>
    <message>
      <source>Add a flow</source>
      <translation>Verkehrsstrom hinzufügen</translation>
    </message>
    <message>
      <source>Click the road on which the flow begins. Esc cancels.</source>
      <translation>Klicken Sie auf die Straße, auf der der Strom beginnt. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Click the road on which the flow ends. Esc cancels.</source>
      <translation>Klicken Sie auf die Straße, auf der der Strom endet. Esc bricht ab.</translation>
    </message>
  </context>
  <context>
    <name>ForceTool</name>
    <message>
      <source>Click a body to push it, or drag the arrow out of it.</source>
      <translation>Ein Klick auf einen Körper schiebt ihn an. Der Pfeil lässt sich auch aus ihm herausziehen.</translation>
    </message>
  </context>
  <context>
    <name>FreeBodyItem</name>
    <message>
      <source>No force acts on it.</source>
      <translation>Es wirkt keine Kraft darauf.</translation>
    </message>
    <message>
      <source>Select a body that can move, to see the forces on it.</source>
      <translation>Wählen Sie einen beweglichen Körper, um die Kräfte auf ihn zu sehen.</translation>
    </message>
    <message>
      <source>along the slope</source>
      <translation>Hangabtrieb</translation>
    </message>
    <message>
      <source>drag</source>
      <translation>Widerstand</translation>
    </message>
    <message>
      <source>friction</source>
      <translation>Reibung</translation>
    </message>
    <message>
      <source>into the slope</source>
      <translation>senkrecht zum Hang</translation>
    </message>
    <message>
      <source>normal</source>
      <translation>Normalkraft</translation>
    </message>
    <message>
      <source>weight</source>
      <translation>Gewicht</translation>
    </message>
  </context>
  <context>
    <name>GearTool</name>
    <message>
      <source>Drag from one hinge or slider to another to couple them.</source>
      <translation>Ziehen von einem Scharnier oder Schieber zu einem anderen koppelt beide.</translation>
    </message>
    <message>
      <source>Now the other hinge or slider.</source>
      <translation>Nun das andere Scharnier oder der andere Schieber.</translation>
    </message>
  </context>
  <context>
    <name>LimbTool</name>
    <message>
      <source>Add limb</source>
      <translation>Gliedmaße hinzufügen</translation>
    </message>
    <message>
      <source>Add limbs</source>
      <translation>Gliedmaßen hinzufügen</translation>
    </message>
    <message>
      <source>Click the node that the limb hangs from.</source>
      <translation>Klicken Sie auf den Knoten, an dem die Gliedmaße hängt.</translation>
    </message>
    <message>
      <source>Click where the foot goes, or Shift-click for another joint.</source>
      <translation>Klicken Sie, wo der Fuß hinsoll, oder mit Umschalt für ein weiteres Gelenk.</translation>
    </message>
    <message>
      <source>Click where the knee goes.</source>
      <translation>Klicken Sie, wo das Knie hinsoll.</translation>
    </message>
    <message>
      <source>M makes a mirrored pair.</source>
      <translation>M erzeugt ein gespiegeltes Paar.</translation>
    </message>
    <message>
      <source>M makes one limb instead of a pair.</source>
      <translation>M erzeugt eine Gliedmaße statt eines Paars.</translation>
    </message>
  </context>
  <context>
    <name>LinkTool</name>
    <message>
      <source>Click a node to start a link.</source>
      <translation>Klicken Sie auf einen Knoten, um ein Glied zu beginnen.</translation>
    </message>
    <message>
      <source>Click the other node. Linking two creatures makes them one.</source>
      <translation>Klicken Sie auf den anderen Knoten. Zwei verbundene Kreaturen werden zu einer.</translation>
    </message>
    <message>
      <source>Click to remove the link between these two nodes.</source>
      <translation>Klicken Sie, um das Glied zwischen diesen beiden Knoten zu entfernen.</translation>
    </message>
    <message>
      <source>Unlink nodes</source>
      <translation>Knoten trennen</translation>
    </message>
  </context>
  <context>
    <name>MeasureTool</name>
    <message>
      <source>Click a point on one leg, the vertex, and a point on the other leg.</source>
      <translation>Klicken Sie auf einen Schenkel, den Scheitel und den anderen Schenkel.</translation>
    </message>
    <message>
      <source>Click two points, or drag between them. It snaps to bodies and trails.</source>
      <translation>Klicken Sie auf zwei Punkte oder ziehen Sie dazwischen. Es rastet an Körpern und Spuren ein.</translation>
    </message>
    <message>
      <source>Enter sets the picture's scale from this length.</source>
      <translation>Die Eingabetaste setzt den Maßstab des Bildes nach dieser Länge.</translation>
    </message>
    <message>
      <source>How long is that really, in metres?</source>
      <translation>Wie lang ist das wirklich, in Metern?</translation>
    </message>
    <message>
      <source>Scale the Picture</source>
      <translation>Bild skalieren</translation>
    </message>
    <message>
      <source>Scale the picture</source>
      <translation>Bild skalieren</translation>
    </message>
  </context>
  <context>
    <name>NodeTool</name>
    <message>
      <source>Add creature</source>
      <translation>Kreatur hinzufügen</translation>
    </message>
    <message>
      <source>Add node</source>
      <translation>Knoten hinzufügen</translation>
    </message>
    <message>
      <source>Click for the next node, or drag to set its size. Click another node to link to it. Enter ends the chain.</source>
      <translation>Klicken setzt den nächsten Knoten, Ziehen seine Größe. Ein Klick auf einen anderen Knoten verbindet. Eingabe beendet die Kette.</translation>
    </message>
    <message>
      <source>Click the floor for a new creature's head, or click a node to build on from it. Drag to set the size.</source>
      <translation>Klicken Sie auf den Boden für den Kopf einer neuen Kreatur oder auf einen Knoten zum Weiterbauen. Ziehen setzt die Größe.</translation>
    </message>
    <message>
      <source>creature</source>
      <translation>Kreatur</translation>
    </message>
  </context>
  <context>
    <name>OutlineTool</name>
    <message>
      <source>Click the next point. Double-click or Enter finishes, Backspace takes a point back, Esc cancels.</source>
      <translation>Klicken Sie auf den nächsten Punkt. Doppelklick oder Eingabe beendet, die Rücktaste nimmt einen Punkt zurück, Esc bricht ab.</translation>
    </message>
  </context>
  <context>
    <name>PinTool</name>
    <message>
      <source>Click where two bodies overlap to join them, or on one to pin it to the world. Shift places several.</source>
      <translation>Ein Klick auf zwei überlappende Körper verbindet sie, auf einen heftet ihn an die Welt. Umschalt setzt mehrere.</translation>
    </message>
  </context>
  <context>
    <name>TieTool</name>
    <message>
      <source>Drag from one body to another, or to empty space. Shift places several.</source>
      <translation>Von einem Körper zu einem anderen oder ins Leere ziehen. Umschalt setzt mehrere.</translation>
    </message>
    <message>
      <source>Now the other end, on a body.</source>
      <translation>Nun das andere Ende, auf einem Körper.</translation>
    </message>
    <message>
      <source>Now the other end: on another body, or in empty space to hold on to the world.</source>
      <translation>Nun das andere Ende: auf einem anderen Körper, oder im Leeren, wo es an der Welt hält.</translation>
    </message>
  </context>
  <context>
    <name>TrailsItem</name>
    <message>
      <source>Select what should leave a trail.</source>
      <translation>Wählen Sie aus, was eine Spur hinterlassen soll.</translation>
    </message>
    <message>
      <source>a mark every %1</source>
      <translation>eine Marke alle %1</translation>
    </message>
  </context>
  <context>
    <name>core</name>
    <message>
      <source>"%1" and "%2" are linked twice, and only the first link counts.</source>
      <translation>„%1“ und „%2“ sind doppelt verbunden; nur das erste Glied zählt.</translation>
    </message>
    <message>
      <source>"%1" cannot be a node's name.</source>
      <translation>„%1“ kann kein Knotenname sein.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a number.</source>
      <translation>„%1“ in der Spalte „%2“ ist keine Zahl.</translation>
    </message>
    <message>
      <source>"%1" must have the form PATH=VALUE, such as world.dt=0.01</source>
      <translation>„%1“ muss die Form PFAD=WERT haben, etwa world.dt=0.01</translation>
    </message>
    <message>
      <source>%1 "%2": %3 %4.</source>
      <translation>%1 „%2“: %3 %4.</translation>
    </message>
    <message>
      <source>%1 "%2": %3.</source>
      <translation>%1 „%2“: %3.</translation>
    </message>
    <message>
      <source>%1 It occurs %2 times.</source>
      <translation>%1 Das kommt %2-mal vor.</translation>
    </message>
    <message>
      <source>%1 cannot be imported in this form. Convert it to XML first, as with "osmium cat".</source>
      <translation>%1 lässt sich in dieser Form nicht importieren. Wandeln Sie die Datei zuerst in XML um, etwa mit „osmium cat“.</translation>
    </message>
    <message>
      <source>%1 cannot be read as a picture: %2.</source>
      <translation>%1 lässt sich nicht als Bild lesen: %2.</translation>
    </message>
    <message>
      <source>%1 cannot be written.</source>
      <translation>%1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
      <source>%1 has %2 entries, and "%3" is none of them</source>
      <translation>%1 hat %2 Einträge, und „%3“ ist keiner davon</translation>
    </message>
    <message>
      <source>%1 has a vertex more than %2 m from the origin.</source>
      <translation>%1 hat eine Ecke, die mehr als %2 m vom Ursprung entfernt ist.</translation>
    </message>
    <message>
      <source>%1 has no column that names a series of the scene, as z(ball) would. Its columns of numbers are %2.</source>
      <translation>%1 hat keine Spalte, die eine Reihe der Szene nennt, wie es z(ball) täte. Die Spalten mit Zahlen sind %2.</translation>
    </message>
    <message>
      <source>%1 has no part "%2"</source>
      <translation>%1 hat keinen Teil „%2“</translation>
    </message>
    <message>
      <source>%1 has no row with two numbers. It needs a column of times and one of values.</source>
      <translation>%1 hat keine Zeile mit zwei Zahlen. Nötig sind eine Spalte mit Zeiten und eine mit Werten.</translation>
    </message>
    <message>
      <source>%1 has nothing called "%2"; the nearest is %3</source>
      <translation>%1 enthält nichts namens „%2“; am nächsten liegt %3</translation>
    </message>
    <message>
      <source>%1 has the key "%2", which has no effect unless the scene says "version": %3.</source>
      <translation>%1 hat den Schlüssel „%2“, der nur wirkt, wenn die Szene "version": %3 angibt.</translation>
    </message>
    <message>
      <source>%1 has the unknown key "%2", which has no effect. The nearest known key is %3.</source>
      <translation>%1 hat den unbekannten Schlüssel „%2“, der keine Wirkung hat. Der ähnlichste bekannte Schlüssel ist %3.</translation>
    </message>
    <message>
      <source>%1 holds more than the limit of %2 MiB.</source>
      <translation>%1 ist größer als die Grenze von %2 MiB.</translation>
    </message>
    <message>
      <source>%1 holds no vertices.</source>
      <translation>%1 enthält keine Ecken.</translation>
    </message>
    <message>
      <source>%1 holds null bytes, as UTF-16 does. Save it as ASCII or UTF-8.</source>
      <translation>%1 enthält Nullbytes, wie UTF-16. Speichern Sie die Datei als ASCII oder UTF-8.</translation>
    </message>
    <message>
      <source>%1 is a gzip file that is damaged or cut short.</source>
      <translation>%1 ist eine beschädigte oder abgeschnittene gzip-Datei.</translation>
    </message>
    <message>
      <source>%1 is cut short: it holds %2 of its %3 triangles.</source>
      <translation>%1 ist abgeschnitten: Die Datei enthält %2 ihrer %3 Dreiecke.</translation>
    </message>
    <message>
      <source>%1 is empty but for comments.</source>
      <translation>%1 enthält nur Kommentare.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 ist leer.</translation>
    </message>
    <message>
      <source>%1 is not a whole STL file: %2</source>
      <translation>%1 ist keine vollständige STL-Datei: %2</translation>
    </message>
    <message>
      <source>%1 is not a whole STL file: it does not run from "solid" to "endsolid".</source>
      <translation>%1 ist keine vollständige STL-Datei: Sie reicht nicht von „solid“ bis „endsolid“.</translation>
    </message>
    <message>
      <source>%1 is of no known kind. Its name must end in .sumocfg, .net.xml, .rou.xml, .osm, .obj or .stl, which .gz may follow.</source>
      <translation>%1 ist von keiner bekannten Art. Der Name muss auf .sumocfg, .net.xml, .rou.xml, .osm, .obj oder .stl enden; .gz darf folgen.</translation>
    </message>
    <message>
      <source>%1 is varied twice</source>
      <translation>%1 wird zweimal variiert</translation>
    </message>
    <message>
      <source>%1 lies at an end of its range, so a better value may lie beyond it.</source>
      <translation>%1 liegt am Rand seines Bereichs; jenseits davon kann ein besserer Wert liegen.</translation>
    </message>
    <message>
      <source>%1 makes no solid: %2.</source>
      <translation>%1 ergibt keinen Körper: %2.</translation>
    </message>
    <message>
      <source>%1 must be from %2 to %3.</source>
      <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
      <source>%1 needs its network, and its folder holds %2. Name the network, or import the .sumocfg.</source>
      <translation>%1 braucht ein Netz, und der Ordner enthält %2. Nennen Sie das Netz oder importieren Sie die .sumocfg.</translation>
    </message>
    <message>
      <source>%1 needs one column of times, but has %2. Its columns of numbers are %3.</source>
      <translation>%1 braucht genau eine Spalte mit Zeiten, hat aber %2. Die Spalten mit Zahlen sind %3.</translation>
    </message>
    <message>
      <source>%1: "%2" has more than %3 rows, or a time or value beyond %4.</source>
      <translation>%1: „%2“ hat mehr als %3 Zeilen oder eine Zeit oder einen Wert über %4.</translation>
    </message>
    <message>
      <source>%1: %2 (first: %3)</source>
      <translation>%1: %2 (zuerst: %3)</translation>
    </message>
    <message>
      <source>%1: Further unknown keys: %2.</source>
      <translation>%1: Weitere unbekannte Schlüssel: %2.</translation>
    </message>
    <message>
      <source>%1: the column "%2" is in "%3", which Jostle cannot turn into %4.</source>
      <translation>%1: Die Spalte „%2“ ist in „%3“ angegeben, was Jostle nicht in %4 umrechnen kann.</translation>
    </message>
    <message>
      <source>%1: the value %2 of "%3" has no time from 0 on, where a run starts.</source>
      <translation>%1: Der Wert %2 von „%3“ hat keine Zeit ab 0, wo ein Lauf beginnt.</translation>
    </message>
    <message>
      <source>%1: triangle %2 has a coordinate that is not a finite number.</source>
      <translation>%1: Dreieck %2 hat eine Koordinate, die keine endliche Zahl ist.</translation>
    </message>
    <message>
      <source>'%1' asks for the vehicle type '%2', which does not exist.</source>
      <translation>„%1“ verlangt den Fahrzeugtyp „%2“, den es nicht gibt.</translation>
    </message>
    <message>
      <source>0 looks straight down, and π/2 along the floor.</source>
      <translation>0 blickt senkrecht nach unten, π/2 am Boden entlang.</translation>
    </message>
    <message>
      <source>13.89 m/s is 50 km/h.</source>
      <translation>13,89 m/s sind 50 km/h.</translation>
    </message>
    <message>
      <source>A PNG or JPEG file in Base64, in pieces.</source>
      <translation>Eine PNG- oder JPEG-Datei in Base64, in Stücken.</translation>
    </message>
    <message>
      <source>A board, 3 m long.</source>
      <translation>Ein Brett von 3 m Länge.</translation>
    </message>
    <message>
      <source>A body or a wall. Without it, the floor.</source>
      <translation>Ein Körper oder eine Wand. Ohne Angabe der Boden.</translation>
    </message>
    <message>
      <source>A body, or for a gear a hinge or slider.</source>
      <translation>Ein Körper, bei einem Getriebe ein Scharnier oder Schieber.</translation>
    </message>
    <message>
      <source>A compound has at most %1 parts, and this one would have %2.</source>
      <translation>Ein Verbund hat höchstens %1 Teile, und dieser hätte %2.</translation>
    </message>
    <message>
      <source>A connection from '%2' at the junction '%1' joins no lanes that meet there.</source>
      <translation>Eine Verbindung von „%2“ an der Kreuzung „%1“ verbindet keine Spuren, die sich dort treffen.</translation>
    </message>
    <message>
      <source>A convex shape, or a compound of several.</source>
      <translation>Eine konvexe Form oder ein Verbund aus mehreren.</translation>
    </message>
    <message>
      <source>A coordinate %1.</source>
      <translation>Eine Koordinate %1.</translation>
    </message>
    <message>
      <source>A crossroads, with traffic from all four sides.</source>
      <translation>Eine Kreuzung mit Verkehr von allen vier Seiten.</translation>
    </message>
    <message>
      <source>A disc on its rim, ready to roll.</source>
      <translation>Eine Scheibe auf ihrem Rand, bereit zum Rollen.</translation>
    </message>
    <message>
      <source>A face has the corner "%1", but %2 vertices come before it.</source>
      <translation>Eine Fläche hat die Ecke „%1“, aber vor ihr stehen %2 Ecken.</translation>
    </message>
    <message>
      <source>A face needs three corners.</source>
      <translation>Eine Fläche braucht drei Ecken.</translation>
    </message>
    <message>
      <source>A fit needs from 1 to %1 properties to vary.</source>
      <translation>Eine Anpassung braucht 1 bis %1 Eigenschaften, die sie ändern darf.</translation>
    </message>
    <message>
      <source>A fixed slope for things to slide and roll down.</source>
      <translation>Eine feste Schräge, auf der Dinge rutschen und rollen.</translation>
    </message>
    <message>
      <source>A follower's goal; without one it follows the pointer. For a path, its centre; without one, where the anchor is drawn.</source>
      <translation>Das Ziel beim Folgen; ohne Angabe der Mauszeiger. Bei einer Bahn ihre Mitte; ohne Angabe der gezeichnete Ort des Ankers.</translation>
    </message>
    <message>
      <source>A gear couples two joints, each a hinge or a slider.</source>
      <translation>Ein Getriebe koppelt zwei Gelenke, jedes ein Scharnier oder ein Schieber.</translation>
    </message>
    <message>
      <source>A hinge that turns clockwise at 2 rad/s.</source>
      <translation>Ein Scharnier, das sich mit 2 rad/s im Uhrzeigersinn dreht.</translation>
    </message>
    <message>
      <source>A hollow body that holds others.</source>
      <translation>Ein hohler Körper, der andere aufnimmt.</translation>
    </message>
    <message>
      <source>A list of trips, in place of the rate. What a trip leaves out is as the flow has it.</source>
      <translation>Eine Liste von Fahrten anstelle der Rate. Was eine Fahrt nicht angibt, gilt wie beim Strom.</translation>
    </message>
    <message>
      <source>A list of vehicles, in place of the rate.</source>
      <translation>Eine Liste von Fahrzeugen anstelle der Rate.</translation>
    </message>
    <message>
      <source>A long, winding wanderer.</source>
      <translation>Ein langer, gewundener Streuner.</translation>
    </message>
    <message>
      <source>A loose wedge.</source>
      <translation>Ein loser Keil.</translation>
    </message>
    <message>
      <source>A multiple of the size that suits the node.</source>
      <translation>Ein Vielfaches der Größe, die zum Knoten passt.</translation>
    </message>
    <message>
      <source>A name cannot be empty.</source>
      <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
      <source>A number must be finite, but this is %1.</source>
      <translation>Eine Zahl muss endlich sein, diese ist aber %1.</translation>
    </message>
    <message>
      <source>A phase of the light '%1' names a way from '%2' that its junction lacks.</source>
      <translation>Eine Phase der Ampel „%1“ nennt einen Weg von „%2“, den ihre Kreuzung nicht hat.</translation>
    </message>
    <message>
      <source>A ready-made animal, in place of nodes and links.</source>
      <translation>Ein fertiges Tier anstelle von Knoten und Gliedern.</translation>
    </message>
    <message>
      <source>A road has at most %1 lanes each way.</source>
      <translation>Eine Straße hat höchstens %1 Fahrstreifen je Richtung.</translation>
    </message>
    <message>
      <source>A rod with round ends.</source>
      <translation>Ein Stab mit runden Enden.</translation>
    </message>
    <message>
      <source>A rope over two fixed wheels.</source>
      <translation>Ein Seil über zwei feste Rollen.</translation>
    </message>
    <message>
      <source>A roundabout needs %1 m of free road on every arm.</source>
      <translation>Ein Kreisverkehr braucht an jedem Arm %1 m freie Straße.</translation>
    </message>
    <message>
      <source>A roundabout, with traffic from all four sides.</source>
      <translation>Ein Kreisverkehr mit Verkehr von allen vier Seiten.</translation>
    </message>
    <message>
      <source>A route of the flow '%1' names the road '%2', which does not exist.</source>
      <translation>Eine Route des Stroms „%1“ nennt die Straße „%2“, die es nicht gibt.</translation>
    </message>
    <message>
      <source>A smooth curve through the points, in place of straights with rounded corners.</source>
      <translation>Eine glatte Kurve durch die Punkte statt Geraden mit gerundeten Ecken.</translation>
    </message>
    <message>
      <source>A solid cube of 1 m and 1 kg.</source>
      <translation>Ein massiver Würfel von 1 m und 1 kg.</translation>
    </message>
    <message>
      <source>A solid sphere, 1 m across.</source>
      <translation>Eine massive Kugel von 1 m Durchmesser.</translation>
    </message>
    <message>
      <source>A spring's is its rest length. Without one, it is the length as drawn.</source>
      <translation>Bei einer Feder die Ruhelänge. Ohne Angabe gilt die gezeichnete Länge.</translation>
    </message>
    <message>
      <source>A traffic light. Drop it on a junction.</source>
      <translation>Eine Verkehrsampel. Legen Sie sie auf einer Kreuzung ab.</translation>
    </message>
    <message>
      <source>A turn pocket must begin at least %1 m before the junction.</source>
      <translation>Ein Abbiegestreifen muss mindestens %1 m vor der Kreuzung beginnen.</translation>
    </message>
    <message>
      <source>A turn pocket needs a junction ahead.</source>
      <translation>Ein Abbiegestreifen braucht eine Kreuzung voraus.</translation>
    </message>
    <message>
      <source>A vehicle type for sources and flows. Change it into any other.</source>
      <translation>Ein Fahrzeugtyp für Quellen und Ströme. Er lässt sich in jeden anderen ändern.</translation>
    </message>
    <message>
      <source>A vehicle type's name. Empty: the world's vehicle.</source>
      <translation>Der Name eines Fahrzeugtyps. Leer: das Fahrzeug der Welt.</translation>
    </message>
    <message>
      <source>A vertex needs three coordinates.</source>
      <translation>Eine Ecke braucht drei Koordinaten.</translation>
    </message>
    <message>
      <source>Above the floor.</source>
      <translation>Über dem Boden.</translation>
    </message>
    <message>
      <source>Above the road.</source>
      <translation>Über der Straße.</translation>
    </message>
    <message>
      <source>Acceleration</source>
      <translation>Beschleunigung</translation>
    </message>
    <message>
      <source>Across the centre line.</source>
      <translation>Quer zur Mittellinie.</translation>
    </message>
    <message>
      <source>Actuated lights that became adaptive lights with the same phases</source>
      <translation>Verkehrsabhängige Ampeln, die zu adaptiven Ampeln mit denselben Phasen wurden</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>Adaptiv</translation>
    </message>
    <message>
      <source>Adaptive light</source>
      <translation>Adaptive Ampel</translation>
    </message>
    <message>
      <source>Add a road that leads out, or open a lane to its vehicles.</source>
      <translation>Fügen Sie eine Straße hinzu, die hinausführt, oder geben Sie eine Spur für ihre Fahrzeuge frei.</translation>
    </message>
    <message>
      <source>Add the type or correct the name. Until then, the world's vehicle is sent.</source>
      <translation>Legen Sie den Typ an oder berichtigen Sie den Namen. Bis dahin fährt das Fahrzeug der Welt.</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Entgegen</translation>
    </message>
    <message>
      <source>All red</source>
      <translation>Alles rot</translation>
    </message>
    <message>
      <source>All-way stop</source>
      <translation>Alle halten</translation>
    </message>
    <message>
      <source>Along</source>
      <translation>Entlang</translation>
    </message>
    <message>
      <source>Along the order of the points, and against it.</source>
      <translation>In der Reihenfolge der Punkte und ihr entgegen.</translation>
    </message>
    <message>
      <source>Amber</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <source>Amplitude</source>
      <translation>Amplitude</translation>
    </message>
    <message>
      <source>An anchor drives itself, a normal node is pulled along, and a limb node is part of a leg.</source>
      <translation>Ein Anker treibt sich selbst an, ein normaler Knoten wird mitgezogen, und ein Gliedmaßenknoten gehört zu einem Bein.</translation>
    </message>
    <message>
      <source>An item or a node, as the tables name it; else the world.</source>
      <translation>Ein Element oder Knoten, wie die Tabellen ihn nennen; sonst die Welt.</translation>
    </message>
    <message>
      <source>An item, a node or a vehicle, as the tables name it; else the scene.</source>
      <translation>Ein Objekt, ein Knoten oder ein Fahrzeug, benannt wie in den Tabellen; sonst die Szene.</translation>
    </message>
    <message>
      <source>An orientation is a quaternion [w, x, y, z].</source>
      <translation>Eine Ausrichtung ist ein Quaternion [w, x, y, z].</translation>
    </message>
    <message>
      <source>An upright drum.</source>
      <translation>Eine aufrechte Trommel.</translation>
    </message>
    <message>
      <source>Anchor</source>
      <translation>Anker</translation>
    </message>
    <message>
      <source>Angle</source>
      <translation>Winkel</translation>
    </message>
    <message>
      <source>Angle limit</source>
      <translation>Winkelgrenze</translation>
    </message>
    <message>
      <source>Animals made of nodes and links.</source>
      <translation>Tiere aus Knoten und Gliedern.</translation>
    </message>
    <message>
      <source>Another node is already called "%1".</source>
      <translation>Ein anderer Knoten heißt schon „%1“.</translation>
    </message>
    <message>
      <source>Another node of this creature is already called “%1”.</source>
      <translation>Ein anderer Knoten dieser Kreatur heißt schon „%1“.</translation>
    </message>
    <message>
      <source>Anticlockwise lanes</source>
      <translation>Fahrstreifen gegen den Uhrzeigersinn</translation>
    </message>
    <message>
      <source>Any shape but a compound.</source>
      <translation>Jede Form außer einem Verbund.</translation>
    </message>
    <message>
      <source>Around the body's position.</source>
      <translation>Um die Position des Körpers.</translation>
    </message>
    <message>
      <source>Around the body's z axis.</source>
      <translation>Um die z-Achse des Körpers.</translation>
    </message>
    <message>
      <source>Arrivals</source>
      <translation>Ankünfte</translation>
    </message>
    <message>
      <source>Arrived</source>
      <translation>Angekommen</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>Pfeile</translation>
    </message>
    <message>
      <source>As drawn</source>
      <translation>Wie gezeichnet</translation>
    </message>
    <message>
      <source>Aspect</source>
      <translation>Signalbild</translation>
    </message>
    <message>
      <source>At 1 it hides the floor.</source>
      <translation>Bei 1 verdeckt es den Boden.</translation>
    </message>
    <message>
      <source>At a zebra, vehicles give way. A signal is the junction's light, or else one of its own.</source>
      <translation>Am Zebrastreifen warten die Fahrzeuge. Ein Signal ist die Ampel der Kreuzung oder sonst ein eigenes.</translation>
    </message>
    <message>
      <source>At an open end of a road.</source>
      <translation>An einem offenen Straßenende.</translation>
    </message>
    <message>
      <source>At its left end, in the property's unit.</source>
      <translation>An seinem linken Ende, in der Einheit der Eigenschaft.</translation>
    </message>
    <message>
      <source>At its right end.</source>
      <translation>An seinem rechten Ende.</translation>
    </message>
    <message>
      <source>At random times, or at equal intervals.</source>
      <translation>Zu zufälligen Zeiten oder in gleichen Abständen.</translation>
    </message>
    <message>
      <source>At the first junction. Without it, drawn from the shares.</source>
      <translation>An der ersten Kreuzung. Ohne Angabe nach den Anteilen ausgelost.</translation>
    </message>
    <message>
      <source>At the light '%1', the way %2 is red in every phase, so it runs without a signal.</source>
      <translation>An der Ampel „%1“ hat der Weg %2 in jeder Phase Rot und läuft daher ohne Signal.</translation>
    </message>
    <message>
      <source>At the start.</source>
      <translation>Zu Beginn.</translation>
    </message>
    <message>
      <source>Attributes "%1" of &lt;%2&gt;</source>
      <translation>Attribute „%1“ von &lt;%2&gt;</translation>
    </message>
    <message>
      <source>Avoids queues</source>
      <translation>Umfährt Staus</translation>
    </message>
    <message>
      <source>Axes</source>
      <translation>Achsen</translation>
    </message>
    <message>
      <source>Axis</source>
      <translation>Achse</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Wenden</translation>
    </message>
    <message>
      <source>Back fin</source>
      <translation>Rückenflosse</translation>
    </message>
    <message>
      <source>Ball</source>
      <translation>Kugel</translation>
    </message>
    <message>
      <source>Ball joint</source>
      <translation>Kugelgelenk</translation>
    </message>
    <message>
      <source>Banded</source>
      <translation>Gebändert</translation>
    </message>
    <message>
      <source>Banned turns</source>
      <translation>Abbiegeverbote</translation>
    </message>
    <message>
      <source>Before scaling.</source>
      <translation>Vor dem Faktor.</translation>
    </message>
    <message>
      <source>Begin</source>
      <translation>Beginn</translation>
    </message>
    <message>
      <source>Bend side</source>
      <translation>Beugeseite</translation>
    </message>
    <message>
      <source>Between that amber and the next green.</source>
      <translation>Zwischen diesem Gelb und dem nächsten Grün.</translation>
    </message>
    <message>
      <source>Between the centres of its round ends.</source>
      <translation>Zwischen den Mittelpunkten der runden Enden.</translation>
    </message>
    <message>
      <source>Bicycle</source>
      <translation>Fahrrad</translation>
    </message>
    <message>
      <source>Bodies</source>
      <translation>Körper</translation>
    </message>
    <message>
      <source>Bodies at rest are not solved again until something wakes them.</source>
      <translation>Ruhende Körper werden erst wieder berechnet, wenn etwas sie weckt.</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Körper</translation>
    </message>
    <message>
      <source>Body "%1" has a pairing with "%2", which is no body or wall.</source>
      <translation>Der Körper „%1“ hat eine Paarung mit „%2“, das weder Körper noch Wand ist.</translation>
    </message>
    <message>
      <source>Body "%1" has an inertia that no real solid has.</source>
      <translation>Der Körper „%1“ hat eine Trägheit, die kein echter Körper hat.</translation>
    </message>
    <message>
      <source>Body "%1" has an orientation that is not of length 1, so it is normalised.</source>
      <translation>Die Ausrichtung des Körpers „%1“ hat nicht die Länge 1 und wird normiert.</translation>
    </message>
    <message>
      <source>Body "%1" has products of inertia that are too large for its moments.</source>
      <translation>Der Körper „%1“ hat Deviationsmomente, die für seine Trägheitsmomente zu groß sind.</translation>
    </message>
    <message>
      <source>Body "%1": %2.</source>
      <translation>Körper „%1“: %2.</translation>
    </message>
    <message>
      <source>Both lengths must be above zero.</source>
      <translation>Beide Längen müssen größer als null sein.</translation>
    </message>
    <message>
      <source>Bounce</source>
      <translation>Rückprall</translation>
    </message>
    <message>
      <source>Bounce threshold</source>
      <translation>Prallschwelle</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>Quader</translation>
    </message>
    <message>
      <source>Breaks at</source>
      <translation>Bricht bei</translation>
    </message>
    <message>
      <source>Broad phase</source>
      <translation>Grobphase</translation>
    </message>
    <message>
      <source>Bus</source>
      <translation>Bus</translation>
    </message>
    <message>
      <source>Cannot be picked or moved on the canvas.</source>
      <translation>Lässt sich auf der Zeichenfläche weder anklicken noch verschieben.</translation>
    </message>
    <message>
      <source>Cannot make the folder %1: %2.</source>
      <translation>Der Ordner %1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
      <source>Cannot read %1: %2.</source>
      <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
      <source>Cannot read the recording %1: %2</source>
      <translation>Die Aufzeichnung %1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
      <source>Cannot write %1: %2.</source>
      <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
      <source>Cannot write %1: at more than %2 MiB it could not be opened again.</source>
      <translation>%1 lässt sich nicht schreiben: Mit mehr als %2 MiB ließe sich die Datei nicht wieder öffnen.</translation>
    </message>
    <message>
      <source>Cannot write the recording %1: %2</source>
      <translation>Die Aufzeichnung %1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
      <source>Capsule</source>
      <translation>Kapsel</translation>
    </message>
    <message>
      <source>Car</source>
      <translation>Pkw</translation>
    </message>
    <message>
      <source>Car pool</source>
      <translation>Fahrgemeinschaft</translation>
    </message>
    <message>
      <source>Centre</source>
      <translation>Mitte</translation>
    </message>
    <message>
      <source>Centre of mass</source>
      <translation>Schwerpunkt</translation>
    </message>
    <message>
      <source>Change of total</source>
      <translation>Änderung der Summe</translation>
    </message>
    <message>
      <source>Charts</source>
      <translation>Diagramme</translation>
    </message>
    <message>
      <source>Choose a property to vary.</source>
      <translation>Wählen Sie eine Eigenschaft, die variiert wird.</translation>
    </message>
    <message>
      <source>Chooses the random numbers of creatures and traffic.</source>
      <translation>Bestimmt die Zufallszahlen von Kreaturen und Verkehr.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Clear the name, so that geometry decides, or add the junction.</source>
      <translation>Leeren Sie den Namen, damit die Geometrie entscheidet, oder legen Sie die Kreuzung an.</translation>
    </message>
    <message>
      <source>Clockwise</source>
      <translation>Im Uhrzeigersinn</translation>
    </message>
    <message>
      <source>Clockwise lanes</source>
      <translation>Fahrstreifen im Uhrzeigersinn</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Reisebus</translation>
    </message>
    <message>
      <source>Collide</source>
      <translation>Kollidieren</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Farbe</translation>
    </message>
    <message>
      <source>Compound</source>
      <translation>Verbund</translation>
    </message>
    <message>
      <source>Connect the roads, or change the route. Until then, those vehicles do not set out.</source>
      <translation>Verbinden Sie die Straßen oder ändern Sie die Route. Bis dahin fahren diese Fahrzeuge nicht los.</translation>
    </message>
    <message>
      <source>Connections</source>
      <translation>Verbindungen</translation>
    </message>
    <message>
      <source>Connections from lanes that no junction lists</source>
      <translation>Verbindungen von Spuren, die keine Kreuzung aufführt</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>Konstant</translation>
    </message>
    <message>
      <source>Contacts that close more slowly do not bounce.</source>
      <translation>Kontakte, die sich langsamer schließen, prallen nicht ab.</translation>
    </message>
    <message>
      <source>Control</source>
      <translation>Steuerung</translation>
    </message>
    <message>
      <source>Convex hull</source>
      <translation>Konvexe Hülle</translation>
    </message>
    <message>
      <source>Coordinate</source>
      <translation>Koordinate</translation>
    </message>
    <message>
      <source>Correct its roads and lanes, or remove it.</source>
      <translation>Berichtigen Sie ihre Straßen und Spuren oder entfernen Sie sie.</translation>
    </message>
    <message>
      <source>Correct the name, or remove the link.</source>
      <translation>Berichtigen Sie den Namen oder entfernen Sie das Glied.</translation>
    </message>
    <message>
      <source>Correct the name. Until then, those vehicles do not set out.</source>
      <translation>Berichtigen Sie den Namen. Bis dahin fahren diese Fahrzeuge nicht los.</translation>
    </message>
    <message>
      <source>Correct the phase table, or clear it to get the default phases.</source>
      <translation>Berichtigen Sie die Phasentabelle oder leeren Sie sie, um die Standardphasen zu erhalten.</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>Korrektur</translation>
    </message>
    <message>
      <source>Correction sweeps</source>
      <translation>Korrekturläufe</translation>
    </message>
    <message>
      <source>Coulomb's coefficient. A pair of materials takes the geometric mean.</source>
      <translation>Der Coulombsche Reibwert. Für ein Materialpaar gilt das geometrische Mittel.</translation>
    </message>
    <message>
      <source>Counted from 0 at the kerb.</source>
      <translation>Vom Fahrbahnrand ab 0 gezählt.</translation>
    </message>
    <message>
      <source>Counts in a crash and in the energy.</source>
      <translation>Zählt bei einem Unfall und in der Energie.</translation>
    </message>
    <message>
      <source>Coupling</source>
      <translation>Kopplung</translation>
    </message>
    <message>
      <source>Creature</source>
      <translation>Kreatur</translation>
    </message>
    <message>
      <source>Creature "%1": %2</source>
      <translation>Kreatur „%1“: %2</translation>
    </message>
    <message>
      <source>Creatures</source>
      <translation>Kreaturen</translation>
    </message>
    <message>
      <source>Creatures and traffic</source>
      <translation>Kreaturen und Verkehr</translation>
    </message>
    <message>
      <source>Crossing</source>
      <translation>Überweg</translation>
    </message>
    <message>
      <source>Crossings</source>
      <translation>Überwege</translation>
    </message>
    <message>
      <source>Crossings of no known kind, at which vehicles now stop for people</source>
      <translation>Übergänge unbekannter Art, an denen Fahrzeuge nun für Fußgänger halten</translation>
    </message>
    <message>
      <source>Crossings within a junction, on a ring or at the map's edge</source>
      <translation>Übergänge in einer Kreuzung, in einem Kreisverkehr oder am Kartenrand</translation>
    </message>
    <message>
      <source>Cup</source>
      <translation>Becher</translation>
    </message>
    <message>
      <source>Curved</source>
      <translation>Geschwungen</translation>
    </message>
    <message>
      <source>Cut roads back</source>
      <translation>Straßen kürzen</translation>
    </message>
    <message>
      <source>Cylinder</source>
      <translation>Zylinder</translation>
    </message>
    <message>
      <source>Damping</source>
      <translation>Dämpfung</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Daten</translation>
    </message>
    <message>
      <source>Deceleration</source>
      <translation>Verzögerung</translation>
    </message>
    <message>
      <source>Decides which lanes it may use.</source>
      <translation>Bestimmt, welche Spuren es benutzen darf.</translation>
    </message>
    <message>
      <source>Delivery van</source>
      <translation>Lieferwagen</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Dichte</translation>
    </message>
    <message>
      <source>Density light</source>
      <translation>Dichte-Ampel</translation>
    </message>
    <message>
      <source>Density serves the longest queue, fixed follows its table, and adaptive plans for what approaches.</source>
      <translation>„Dichte“ bedient die längste Schlange, „Festzeit“ folgt der Tabelle, und „Adaptiv“ plant für das, was sich nähert.</translation>
    </message>
    <message>
      <source>Departures</source>
      <translation>Abfahrten</translation>
    </message>
    <message>
      <source>Depth</source>
      <translation>Tiefe</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Richtung</translation>
    </message>
    <message>
      <source>Direction in</source>
      <translation>Richtung hinein</translation>
    </message>
    <message>
      <source>Direction out</source>
      <translation>Richtung hinaus</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Widerstand</translation>
    </message>
    <message>
      <source>Drawn by their shares. Empty: the world's vehicle.</source>
      <translation>Nach ihren Anteilen ausgelost. Leer: das Fahrzeug der Welt.</translation>
    </message>
    <message>
      <source>Drawn only: it touches nothing.</source>
      <translation>Nur gezeichnet: Sie berührt nichts.</translation>
    </message>
    <message>
      <source>Draws a forked tongue here.</source>
      <translation>Zeichnet hier eine gespaltene Zunge.</translation>
    </message>
    <message>
      <source>Draws a pair of eyes here.</source>
      <translation>Zeichnet hier ein Augenpaar.</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>Antrieb</translation>
    </message>
    <message>
      <source>Drives the joint at a speed, or to a position.</source>
      <translation>Treibt das Gelenk mit einer Geschwindigkeit oder in eine Stellung.</translation>
    </message>
    <message>
      <source>Driveways and parking aisles</source>
      <translation>Zufahrten und Parkplatzwege</translation>
    </message>
    <message>
      <source>Driving side</source>
      <translation>Fahrseite</translation>
    </message>
    <message>
      <source>Dry friction</source>
      <translation>Trockene Reibung</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Each vehicle takes the way that is fastest in the traffic of the last minutes, and not on empty roads.</source>
      <translation>Jedes Fahrzeug nimmt den Weg, der im Verkehr der letzten Minuten am schnellsten ist, nicht den auf leeren Straßen.</translation>
    </message>
    <message>
      <source>East</source>
      <translation>Ost</translation>
    </message>
    <message>
      <source>Eastbound lanes</source>
      <translation>Fahrstreifen nach Osten</translation>
    </message>
    <message>
      <source>Edges with a stated length that now have their drawn length</source>
      <translation>Kanten mit angegebener Länge, die nun ihre gezeichnete Länge haben</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>Last längs der Achse</translation>
    </message>
    <message>
      <source>Elastic</source>
      <translation>Elastisch</translation>
    </message>
    <message>
      <source>Elements &lt;%1&gt;</source>
      <translation>Elemente &lt;%1&gt;</translation>
    </message>
    <message>
      <source>Ellipse</source>
      <translation>Ellipse</translation>
    </message>
    <message>
      <source>Emergency vehicle</source>
      <translation>Einsatzfahrzeug</translation>
    </message>
    <message>
      <source>Empty: as the flow has it.</source>
      <translation>Leer: wie beim Strom.</translation>
    </message>
    <message>
      <source>Empty: one arm at a time for density, and otherwise opposite arms together.</source>
      <translation>Leer: bei „Dichte“ ein Arm nach dem anderen, sonst gegenüberliegende Arme zusammen.</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Ende</translation>
    </message>
    <message>
      <source>End position</source>
      <translation>Endposition</translation>
    </message>
    <message>
      <source>Enter the junction's turning counts first.</source>
      <translation>Geben Sie zuerst die Verkehrsstärken der Kreuzung ein.</translation>
    </message>
    <message>
      <source>Even</source>
      <translation>Gleichmäßig</translation>
    </message>
    <message>
      <source>Every body keeps to a plane parallel to this one.</source>
      <translation>Jeder Körper bleibt in einer Ebene parallel zu dieser.</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Austausch</translation>
    </message>
    <message>
      <source>Eyes</source>
      <translation>Augen</translation>
    </message>
    <message>
      <source>Feet of one group step together, and the groups take turns.</source>
      <translation>Die Füße einer Gruppe treten zugleich, und die Gruppen wechseln sich ab.</translation>
    </message>
    <message>
      <source>Figure eight</source>
      <translation>Acht</translation>
    </message>
    <message>
      <source>Fin</source>
      <translation>Flosse</translation>
    </message>
    <message>
      <source>Fin size</source>
      <translation>Flossengröße</translation>
    </message>
    <message>
      <source>First</source>
      <translation>Erster</translation>
    </message>
    <message>
      <source>First end</source>
      <translation>Erstes Ende</translation>
    </message>
    <message>
      <source>First wheel</source>
      <translation>Erste Rolle</translation>
    </message>
    <message>
      <source>Fish</source>
      <translation>Fisch</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>Festzeit</translation>
    </message>
    <message>
      <source>Fixed light</source>
      <translation>Festzeit-Ampel</translation>
    </message>
    <message>
      <source>Flat</source>
      <translation>Eben</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>Boden</translation>
    </message>
    <message>
      <source>Flow</source>
      <translation>Strom</translation>
    </message>
    <message>
      <source>Flows</source>
      <translation>Ströme</translation>
    </message>
    <message>
      <source>Flows with no vehicle between the begin time and the end time</source>
      <translation>Ströme ohne Fahrzeug zwischen Anfangs- und Endzeit</translation>
    </message>
    <message>
      <source>Flows without a route or a type</source>
      <translation>Ströme ohne Route oder Typ</translation>
    </message>
    <message>
      <source>Fn</source>
      <translation>Fn</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>Folgen</translation>
    </message>
    <message>
      <source>Foot</source>
      <translation>Fuß</translation>
    </message>
    <message>
      <source>For sources and flows.</source>
      <translation>Für Quellen und Ströme.</translation>
    </message>
    <message>
      <source>Force</source>
      <translation>Kraft</translation>
    </message>
    <message>
      <source>Forces</source>
      <translation>Kräfte</translation>
    </message>
    <message>
      <source>Four sides of any height that hold creatures and bodies. Vehicles drive through them.</source>
      <translation>Vier beliebig hohe Seiten, die Kreaturen und Körper halten. Fahrzeuge fahren hindurch.</translation>
    </message>
    <message>
      <source>Frequency</source>
      <translation>Frequenz</translation>
    </message>
    <message>
      <source>Friction</source>
      <translation>Reibung</translation>
    </message>
    <message>
      <source>Friction impulse</source>
      <translation>Reibungsimpuls</translation>
    </message>
    <message>
      <source>Friction limit</source>
      <translation>Reibungsgrenze</translation>
    </message>
    <message>
      <source>Friction work</source>
      <translation>Reibungsarbeit</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>From 0 at the kerb. Without it, any.</source>
      <translation>Ab 0 am Fahrbahnrand. Ohne Angabe jede.</translation>
    </message>
    <message>
      <source>From 0 at the kerb. Without it, the best for the route.</source>
      <translation>Ab 0 am Fahrbahnrand. Ohne Angabe die beste für die Route.</translation>
    </message>
    <message>
      <source>From a crash until the wreck is taken away.</source>
      <translation>Vom Unfall, bis das Wrack entfernt wird.</translation>
    </message>
    <message>
      <source>From a standstill on a free road.</source>
      <translation>Aus dem Stand auf freier Straße.</translation>
    </message>
    <message>
      <source>From bumper to bumper.</source>
      <translation>Von Stoßstange zu Stoßstange.</translation>
    </message>
    <message>
      <source>From end to end.</source>
      <translation>Von Ende zu Ende.</translation>
    </message>
    <message>
      <source>From junction</source>
      <translation>Von Kreuzung</translation>
    </message>
    <message>
      <source>From lane</source>
      <translation>Von Spur</translation>
    </message>
    <message>
      <source>From road</source>
      <translation>Von Straße</translation>
    </message>
    <message>
      <source>From side to side.</source>
      <translation>Von Seite zu Seite.</translation>
    </message>
    <message>
      <source>From the bottom of the canvas to its top.</source>
      <translation>Vom unteren bis zum oberen Rand der Zeichenfläche.</translation>
    </message>
    <message>
      <source>From the x axis to the first radius.</source>
      <translation>Von der x-Achse zum ersten Radius.</translation>
    </message>
    <message>
      <source>Ft1</source>
      <translation>Ft1</translation>
    </message>
    <message>
      <source>Ft2</source>
      <translation>Ft2</translation>
    </message>
    <message>
      <source>Further warnings: %1.</source>
      <translation>Weitere Warnungen: %1.</translation>
    </message>
    <message>
      <source>Gait group</source>
      <translation>Schrittgruppe</translation>
    </message>
    <message>
      <source>Gates and checkpoints, which now stand open</source>
      <translation>Tore und Kontrollstellen, die nun offen stehen</translation>
    </message>
    <message>
      <source>Gear</source>
      <translation>Getriebe</translation>
    </message>
    <message>
      <source>Give it a direction, such as [0, 0, 1].</source>
      <translation>Geben Sie ihr eine Richtung, etwa [0, 0, 1].</translation>
    </message>
    <message>
      <source>Give it a green, or ban the turn at the junction.</source>
      <translation>Geben Sie ihm Grün, oder verbieten Sie das Abbiegen an der Kreuzung.</translation>
    </message>
    <message>
      <source>Give it a lane in either direction.</source>
      <translation>Geben Sie ihr eine Spur in einer der Richtungen.</translation>
    </message>
    <message>
      <source>Give it one of the two, or delete it.</source>
      <translation>Geben Sie ihr eines von beiden oder löschen Sie sie.</translation>
    </message>
    <message>
      <source>Give it points that enclose a volume.</source>
      <translation>Geben Sie ihm Punkte, die ein Volumen umschließen.</translation>
    </message>
    <message>
      <source>Give the lower limit first.</source>
      <translation>Geben Sie den unteren Anschlag zuerst an.</translation>
    </message>
    <message>
      <source>Give the motor a max_force, or remove the limits.</source>
      <translation>Geben Sie dem Motor eine max_force, oder entfernen Sie die Anschläge.</translation>
    </message>
    <message>
      <source>Give-way signs</source>
      <translation>Vorfahrt-gewähren-Schilder</translation>
    </message>
    <message>
      <source>Gives way to</source>
      <translation>Lässt vor</translation>
    </message>
    <message>
      <source>Gravity</source>
      <translation>Schwerkraft</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Green, giving way</source>
      <translation>Grün, mit Wartepflicht</translation>
    </message>
    <message>
      <source>Grip</source>
      <translation>Seitenhalt</translation>
    </message>
    <message>
      <source>Half the path's length and half its width.</source>
      <translation>Die halbe Länge und die halbe Breite der Bahn.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Kurs</translation>
    </message>
    <message>
      <source>Headway</source>
      <translation>Zeitlücke</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Höhe</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>Ausgeblendet</translation>
    </message>
    <message>
      <source>Hinge</source>
      <translation>Scharnier</translation>
    </message>
    <message>
      <source>Holds two bodies together as one.</source>
      <translation>Hält zwei Körper wie einen zusammen.</translation>
    </message>
    <message>
      <source>Holds what is not yet sliding. Without it, the same as the friction.</source>
      <translation>Hält, was noch nicht gleitet. Ohne Angabe gleich der Reibung.</translation>
    </message>
    <message>
      <source>Horizontal bias</source>
      <translation>Hang zur Waagrechten</translation>
    </message>
    <message>
      <source>How a preset's head drives itself. It wanders unless told otherwise.</source>
      <translation>Wie sich der Kopf einer Vorlage antreibt. Ohne andere Angabe streift er umher.</translation>
    </message>
    <message>
      <source>How contacts between bodies are solved.</source>
      <translation>Wie Kontakte zwischen Körpern gelöst werden.</translation>
    </message>
    <message>
      <source>How far it scans, as time of travel.</source>
      <translation>Wie weit er vorausschaut, als Laufzeit.</translation>
    </message>
    <message>
      <source>How far it swings to each side.</source>
      <translation>Wie weit er zu jeder Seite ausschlägt.</translation>
    </message>
    <message>
      <source>How far the body travels over the planted foot. Without it, what suits the limb.</source>
      <translation>Wie weit der Körper über den aufgesetzten Fuß wandert. Ohne Angabe passend zur Gliedmaße.</translation>
    </message>
    <message>
      <source>How far the joint may bend either way from the angle at which it is drawn.</source>
      <translation>Wie weit sich das Gelenk aus dem gezeichneten Winkel nach beiden Seiten beugen darf.</translation>
    </message>
    <message>
      <source>How fast it drifts toward travel along x.</source>
      <translation>Wie schnell er in die x-Richtung einschwenkt.</translation>
    </message>
    <message>
      <source>How it steers.</source>
      <translation>Wie er lenkt.</translation>
    </message>
    <message>
      <source>How its vehicles choose at each junction.</source>
      <translation>Wie ihre Fahrzeuge an jeder Kreuzung wählen.</translation>
    </message>
    <message>
      <source>How long a driver waits at a junction before forcing a gap or looking for another way.</source>
      <translation>Wie lange ein Fahrer an einer Kreuzung wartet, bevor er eine Lücke erzwingt oder einen anderen Weg sucht.</translation>
    </message>
    <message>
      <source>How long a fixed light shows it.</source>
      <translation>Wie lange eine Festzeitampel sie zeigt.</translation>
    </message>
    <message>
      <source>How the anchor drives itself.</source>
      <translation>Wie sich der Anker antreibt.</translation>
    </message>
    <message>
      <source>How the anchor weaves from side to side as it moves.</source>
      <translation>Wie der Anker in der Bewegung hin und her schlängelt.</translation>
    </message>
    <message>
      <source>How the canvas shows the scene when it is opened.</source>
      <translation>Wie die Zeichenfläche die Szene beim Öffnen zeigt.</translation>
    </message>
    <message>
      <source>How the limb walks, if this is its last node.</source>
      <translation>Wie die Gliedmaße läuft, wenn dies ihr letzter Knoten ist.</translation>
    </message>
    <message>
      <source>Ice</source>
      <translation>Eis</translation>
    </message>
    <message>
      <source>If no road names the junction, it applies to the one that roads form here.</source>
      <translation>Nennt keine Straße die Kreuzung, gilt sie für jene, die Straßen hier bilden.</translation>
    </message>
    <message>
      <source>Impact</source>
      <translation>Stoß</translation>
    </message>
    <message>
      <source>Impacts</source>
      <translation>Stöße</translation>
    </message>
    <message>
      <source>Impacts and flight</source>
      <translation>Stoß und Flug</translation>
    </message>
    <message>
      <source>In N/m, or N·m/rad for a hinge. Without it, a spring has 100.</source>
      <translation>In N/m, bei einem Scharnier in N·m/rad. Ohne Angabe hat eine Feder 100.</translation>
    </message>
    <message>
      <source>In N·m or N. Without it, nothing stops the motor.</source>
      <translation>In N·m oder N. Ohne Angabe hält nichts den Motor auf.</translation>
    </message>
    <message>
      <source>In N·s/m, or N·m·s/rad for a hinge.</source>
      <translation>In N·s/m, bei einem Scharnier in N·m·s/rad.</translation>
    </message>
    <message>
      <source>In body axes around the body's position. The shape is their convex hull.</source>
      <translation>In Körperachsen um die Position des Körpers. Die Form ist ihre konvexe Hülle.</translation>
    </message>
    <message>
      <source>In body axes. Without it, that of a uniform solid.</source>
      <translation>In Körperachsen. Ohne Angabe der eines homogenen Körpers.</translation>
    </message>
    <message>
      <source>In phase %2 of the light '%1', the ways %3 and %4 conflict, and both are green.</source>
      <translation>In Phase %2 der Ampel „%1“ stehen die Wege %3 und %4 im Konflikt, und beide haben Grün.</translation>
    </message>
    <message>
      <source>In place of the road's lane width.</source>
      <translation>Anstelle der Spurbreite der Straße.</translation>
    </message>
    <message>
      <source>In place of the road's.</source>
      <translation>Anstelle des Werts der Straße.</translation>
    </message>
    <message>
      <source>In the body's axes, the force and the torque turn with it.</source>
      <translation>In den Achsen des Körpers drehen sich Kraft und Drehmoment mit ihm.</translation>
    </message>
    <message>
      <source>In the body's axes.</source>
      <translation>In den Achsen des Körpers.</translation>
    </message>
    <message>
      <source>In the body's axes. Without it, the centre of mass.</source>
      <translation>In den Achsen des Körpers. Ohne Angabe der Schwerpunkt.</translation>
    </message>
    <message>
      <source>In the first body's axes.</source>
      <translation>In den Achsen des ersten Körpers.</translation>
    </message>
    <message>
      <source>In the second body's axes, or the world's.</source>
      <translation>In den Achsen des zweiten Körpers oder der Welt.</translation>
    </message>
    <message>
      <source>In turn</source>
      <translation>Reißverschluss</translation>
    </message>
    <message>
      <source>In world axes, at the start.</source>
      <translation>In Weltachsen, zu Beginn.</translation>
    </message>
    <message>
      <source>Inertia</source>
      <translation>Trägheit</translation>
    </message>
    <message>
      <source>Integration</source>
      <translation>Integration</translation>
    </message>
    <message>
      <source>Islands</source>
      <translation>Inseln</translation>
    </message>
    <message>
      <source>It breaks in a step that loads it more.</source>
      <translation>Es bricht in einem Schritt, der es stärker belastet.</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>Iterationen</translation>
    </message>
    <message>
      <source>Ixx, Iyy and Izz in body axes. Without it, the body is a uniform solid.</source>
      <translation>Ixx, Iyy und Izz in Körperachsen. Ohne Angabe ist der Körper homogen.</translation>
    </message>
    <message>
      <source>Joint</source>
      <translation>Gelenk</translation>
    </message>
    <message>
      <source>Joint "%1": %2 has no effect on the type %3.</source>
      <translation>Gelenk „%1“: %2 hat beim Typ %3 keine Wirkung.</translation>
    </message>
    <message>
      <source>Joints</source>
      <translation>Gelenke</translation>
    </message>
    <message>
      <source>Junction</source>
      <translation>Kreuzung</translation>
    </message>
    <message>
      <source>Junctions</source>
      <translation>Kreuzungen</translation>
    </message>
    <message>
      <source>Junctions of the type "%1" where the lesser road now simply gives way</source>
      <translation>Kreuzungen des Typs „%1“, an denen die Nebenstraße nun einfach Vorfahrt gewährt</translation>
    </message>
    <message>
      <source>Keep one of the two.</source>
      <translation>Behalten Sie eines von beiden.</translation>
    </message>
    <message>
      <source>Keep one of them.</source>
      <translation>Behalten Sie nur eines davon.</translation>
    </message>
    <message>
      <source>Keeps two points at their distance.</source>
      <translation>Hält zwei Punkte auf ihrem Abstand.</translation>
    </message>
    <message>
      <source>Kept for</source>
      <translation>Frei für</translation>
    </message>
    <message>
      <source>Keys and texts need straight double quotes: ".</source>
      <translation>Schlüssel und Texte brauchen gerade doppelte Anführungszeichen: ".</translation>
    </message>
    <message>
      <source>Kinetic</source>
      <translation>Kinetisch</translation>
    </message>
    <message>
      <source>Lane</source>
      <translation>Spur</translation>
    </message>
    <message>
      <source>Lane details</source>
      <translation>Spurdetails</translation>
    </message>
    <message>
      <source>Lane width</source>
      <translation>Spurbreite</translation>
    </message>
    <message>
      <source>Lanes</source>
      <translation>Spuren</translation>
    </message>
    <message>
      <source>Lanes and connections now closed to "%1", which shares its class here</source>
      <translation>Spuren und Verbindungen, die nun für „%1“ gesperrt sind, weil es hier seine Klasse teilt</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>Links</translation>
    </message>
    <message>
      <source>Left out: %1</source>
      <translation>Weggelassen: %1</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Länge</translation>
    </message>
    <message>
      <source>Let one of them give way, or move it to another phase.</source>
      <translation>Lassen Sie einen von beiden Vorfahrt gewähren, oder legen Sie ihn in eine andere Phase.</translation>
    </message>
    <message>
      <source>Lets a body slide along a line.</source>
      <translation>Lässt einen Körper entlang einer Geraden gleiten.</translation>
    </message>
    <message>
      <source>Lets a body turn about the line of sight.</source>
      <translation>Lässt einen Körper um die Blickrichtung drehen.</translation>
    </message>
    <message>
      <source>Lets a body turn every way about a point.</source>
      <translation>Lässt einen Körper in jede Richtung um einen Punkt drehen.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Ebene</translation>
    </message>
    <message>
      <source>Level (x, y)</source>
      <translation>Waagerecht (x, y)</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Ampel</translation>
    </message>
    <message>
      <source>Lights</source>
      <translation>Ampeln</translation>
    </message>
    <message>
      <source>Lights that are off or rule no road</source>
      <translation>Ampeln, die aus sind oder keine Straße regeln</translation>
    </message>
    <message>
      <source>Limb</source>
      <translation>Gliedmaße</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Anschläge</translation>
    </message>
    <message>
      <source>Lines, curves and free-form surfaces</source>
      <translation>Linien, Kurven und Freiformflächen</translation>
    </message>
    <message>
      <source>Link it to a node, or change its type.</source>
      <translation>Verbinden Sie ihn mit einem Knoten oder ändern Sie seinen Typ.</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Glieder</translation>
    </message>
    <message>
      <source>List the points in the order of their times.</source>
      <translation>Ordnen Sie die Punkte nach ihren Zeiten.</translation>
    </message>
    <message>
      <source>Lists and objects nest deeper than the limit of %1.</source>
      <translation>Listen und Objekte sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
      <source>Lizard</source>
      <translation>Echse</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>Gesperrt</translation>
    </message>
    <message>
      <source>Longest green</source>
      <translation>Längstes Grün</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>Vorausschau</translation>
    </message>
    <message>
      <source>Lower corner</source>
      <translation>Untere Ecke</translation>
    </message>
    <message>
      <source>Lower min_green or raise max_green.</source>
      <translation>Senken Sie min_green oder erhöhen Sie max_green.</translation>
    </message>
    <message>
      <source>Lx</source>
      <translation>Lx</translation>
    </message>
    <message>
      <source>Ly</source>
      <translation>Ly</translation>
    </message>
    <message>
      <source>Lz</source>
      <translation>Lz</translation>
    </message>
    <message>
      <source>MP4 and GIF files need the program ffmpeg, which is not installed. Numbered PNG pictures do not.</source>
      <translation>MP4- und GIF-Dateien brauchen das Programm ffmpeg, das nicht installiert ist. Nummerierte PNG-Bilder brauchen es nicht.</translation>
    </message>
    <message>
      <source>Machines and structures</source>
      <translation>Maschinen und Tragwerke</translation>
    </message>
    <message>
      <source>Make each moment at most the sum of the other two.</source>
      <translation>Jedes Moment darf höchstens die Summe der beiden anderen sein.</translation>
    </message>
    <message>
      <source>Make it one-way.</source>
      <translation>Machen Sie ihn zur Einbahnstraße.</translation>
    </message>
    <message>
      <source>Make its min less than its max in both x and y.</source>
      <translation>Machen Sie min in x und y kleiner als max.</translation>
    </message>
    <message>
      <source>Make them smaller.</source>
      <translation>Verkleinern Sie sie.</translation>
    </message>
    <message>
      <source>Makes two hinges or sliders move in step.</source>
      <translation>Bewegt zwei Scharniere oder Schieber im Gleichlauf.</translation>
    </message>
    <message>
      <source>Maps and photographs that lie under the scene.</source>
      <translation>Karten und Fotos, die unter der Szene liegen.</translation>
    </message>
    <message>
      <source>Mass</source>
      <translation>Masse</translation>
    </message>
    <message>
      <source>Materials</source>
      <translation>Materialien</translation>
    </message>
    <message>
      <source>Mean delay</source>
      <translation>Mittlere Verlustzeit</translation>
    </message>
    <message>
      <source>Measurements</source>
      <translation>Messwerte</translation>
    </message>
    <message>
      <source>Mini-roundabouts that became junctions served in the order of arrival</source>
      <translation>Minikreisel, die zu Kreuzungen nach Ankunftsreihenfolge wurden</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Modus</translation>
    </message>
    <message>
      <source>Momentum x</source>
      <translation>Impuls x</translation>
    </message>
    <message>
      <source>Momentum y</source>
      <translation>Impuls y</translation>
    </message>
    <message>
      <source>Momentum z</source>
      <translation>Impuls z</translation>
    </message>
    <message>
      <source>Moped</source>
      <translation>Moped</translation>
    </message>
    <message>
      <source>More drag across the spine, so that a body follows in its head's track.</source>
      <translation>Mehr Widerstand quer zur Wirbelsäule, damit der Körper der Spur des Kopfes folgt.</translation>
    </message>
    <message>
      <source>Most force</source>
      <translation>Höchstkraft</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Bewegung</translation>
    </message>
    <message>
      <source>Motor</source>
      <translation>Motor</translation>
    </message>
    <message>
      <source>Motorcycle</source>
      <translation>Motorrad</translation>
    </message>
    <message>
      <source>Move it away from the road's end, or onto a longer road.</source>
      <translation>Rücken Sie ihn vom Straßenende weg oder auf eine längere Straße.</translation>
    </message>
    <message>
      <source>Move it in, or make the playground larger.</source>
      <translation>Schieben Sie es hinein oder vergrößern Sie das Spielfeld.</translation>
    </message>
    <message>
      <source>Move it inside, or enlarge the playground.</source>
      <translation>Schieben Sie es hinein oder vergrößern Sie das Spielfeld.</translation>
    </message>
    <message>
      <source>Move it onto a road other than the ring of a roundabout.</source>
      <translation>Setzen Sie ihn auf eine Straße, die nicht der Ring eines Kreisverkehrs ist.</translation>
    </message>
    <message>
      <source>Move it to another junction, or delete it.</source>
      <translation>Setzen Sie sie auf eine andere Kreuzung oder löschen Sie sie.</translation>
    </message>
    <message>
      <source>Move it to the end of a road that has a lane leading in.</source>
      <translation>Setzen Sie sie an das Ende einer Straße mit einer Spur, die hineinführt.</translation>
    </message>
    <message>
      <source>Move it to where roads cross or meet, or put a crossing under it.</source>
      <translation>Setzen Sie sie dorthin, wo Straßen sich kreuzen oder treffen, oder legen Sie einen Überweg darunter.</translation>
    </message>
    <message>
      <source>Move it to where roads meet, or delete it.</source>
      <translation>Setzen Sie sie dorthin, wo sich Straßen treffen, oder löschen Sie sie.</translation>
    </message>
    <message>
      <source>Move its points apart, or delete it.</source>
      <translation>Ziehen Sie ihre Punkte auseinander oder löschen Sie sie.</translation>
    </message>
    <message>
      <source>Move one of its ends, or use a ball joint.</source>
      <translation>Verschieben Sie ein Ende, oder nehmen Sie ein Kugelgelenk.</translation>
    </message>
    <message>
      <source>Move one of its points.</source>
      <translation>Verschieben Sie einen ihrer Punkte.</translation>
    </message>
    <message>
      <source>Move the two nodes apart.</source>
      <translation>Ziehen Sie die beiden Knoten auseinander.</translation>
    </message>
    <message>
      <source>Move them apart, or the run will push them apart.</source>
      <translation>Rücken Sie sie auseinander, sonst drückt der Lauf sie auseinander.</translation>
    </message>
    <message>
      <source>Move them apart, take a lane from one, or put it on another level.</source>
      <translation>Rücken Sie sie auseinander, nehmen Sie einer eine Spur, oder legen Sie sie auf eine andere Ebene.</translation>
    </message>
    <message>
      <source>Multiplies a preset's lengths. Its mass grows with the cube.</source>
      <translation>Vervielfacht die Längen einer Vorlage. Ihre Masse wächst mit der dritten Potenz.</translation>
    </message>
    <message>
      <source>Multiplies the force and the torque.</source>
      <translation>Multipliziert die Kraft und das Drehmoment.</translation>
    </message>
    <message>
      <source>Multiplies the work that a step may spend on its impulses. Raise it if steps do not converge.</source>
      <translation>Vervielfacht die Arbeit, die ein Schritt für seine Impulse aufwenden darf. Erhöhen Sie den Wert, wenn Schritte nicht konvergieren.</translation>
    </message>
    <message>
      <source>NEMA controllers that became adaptive lights with inferred phases</source>
      <translation>NEMA-Steuerungen, die zu adaptiven Ampeln mit abgeleiteten Phasen wurden</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name at least one road in its route.</source>
      <translation>Nennen Sie in seiner Route mindestens eine Straße.</translation>
    </message>
    <message>
      <source>Name one of the scene's bodies.</source>
      <translation>Nennen Sie einen Körper der Szene.</translation>
    </message>
    <message>
      <source>Name one, or remove the pairing.</source>
      <translation>Nennen Sie eines davon oder entfernen Sie die Paarung.</translation>
    </message>
    <message>
      <source>Name two different ones.</source>
      <translation>Nennen Sie zwei verschiedene.</translation>
    </message>
    <message>
      <source>Narrow phase</source>
      <translation>Feinphase</translation>
    </message>
    <message>
      <source>Never moves, whatever hits it.</source>
      <translation>Bewegt sich nie, was immer ihn trifft.</translation>
    </message>
    <message>
      <source>No green ends sooner.</source>
      <translation>Kein Grün endet früher.</translation>
    </message>
    <message>
      <source>No green lasts longer while others wait.</source>
      <translation>Kein Grün dauert länger, solange andere warten.</translation>
    </message>
    <message>
      <source>No open road end leads to another, so the map has no traffic.</source>
      <translation>Kein offenes Straßenende führt zu einem anderen, daher hat die Karte keinen Verkehr.</translation>
    </message>
    <message>
      <source>No roads meet at the junction '%1'.</source>
      <translation>An der Kreuzung „%1“ treffen sich keine Straßen.</translation>
    </message>
    <message>
      <source>No run gave a finite misfit.</source>
      <translation>Kein Lauf ergab eine endliche Abweichung.</translation>
    </message>
    <message>
      <source>No way leads from the first road to the second.</source>
      <translation>Kein Weg führt von der ersten Straße zur zweiten.</translation>
    </message>
    <message>
      <source>No way leads from the source '%1' to an open road end, so it sends nothing.</source>
      <translation>Von der Quelle „%1“ führt kein Weg zu einem offenen Straßenende, daher schickt sie nichts.</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>None is due at or after this.</source>
      <translation>Ab dieser Zeit ist keines mehr fällig.</translation>
    </message>
    <message>
      <source>None is due before this.</source>
      <translation>Vor dieser Zeit ist keines fällig.</translation>
    </message>
    <message>
      <source>None makes the road one-way.</source>
      <translation>Null macht die Straße zur Einbahnstraße.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Normal impulse</source>
      <translation>Normalimpuls</translation>
    </message>
    <message>
      <source>Normal work</source>
      <translation>Normalarbeit</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>North-east</source>
      <translation>Nordost</translation>
    </message>
    <message>
      <source>North-eastbound lanes</source>
      <translation>Fahrstreifen nach Nordosten</translation>
    </message>
    <message>
      <source>North-west</source>
      <translation>Nordwest</translation>
    </message>
    <message>
      <source>North-westbound lanes</source>
      <translation>Fahrstreifen nach Nordwesten</translation>
    </message>
    <message>
      <source>Northbound lanes</source>
      <translation>Fahrstreifen nach Norden</translation>
    </message>
    <message>
      <source>Not drawn, but still simulated.</source>
      <translation>Wird nicht gezeichnet, aber simuliert.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Of a preset's head.</source>
      <translation>Des Kopfes einer Vorlage.</translation>
    </message>
    <message>
      <source>Of each lane.</source>
      <translation>Jeder Spur.</translation>
    </message>
    <message>
      <source>Of its lower edge, anticlockwise from x.</source>
      <translation>Seiner Unterkante, von x aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
      <source>Of its middle.</source>
      <translation>Seiner Mitte.</translation>
    </message>
    <message>
      <source>Of its walk. A still anchor returns to its place no faster.</source>
      <translation>Seines Gangs. Ein ruhender Anker kehrt nicht schneller an seinen Platz zurück.</translation>
    </message>
    <message>
      <source>Of the ball that collides, and of the skin.</source>
      <translation>Der Kugel, die kollidiert, und der Haut.</translation>
    </message>
    <message>
      <source>Of the centre of mass, at the start.</source>
      <translation>Des Schwerpunkts, zu Beginn.</translation>
    </message>
    <message>
      <source>Of the movements that give way, those that must stop before they go.</source>
      <translation>Von den wartepflichtigen Strömen jene, die vor der Fahrt anhalten müssen.</translation>
    </message>
    <message>
      <source>Of the shape's origin.</source>
      <translation>Des Ursprungs der Form.</translation>
    </message>
    <message>
      <source>Of the vehicle's front on the first road; from the end if negative.</source>
      <translation>Der Fahrzeugfront auf der ersten Straße; wenn negativ, vom Ende aus.</translation>
    </message>
    <message>
      <source>Of the whole body.</source>
      <translation>Des ganzen Körpers.</translation>
    </message>
    <message>
      <source>Of this node alone.</source>
      <translation>Dieses Knotens allein.</translation>
    </message>
    <message>
      <source>Offset</source>
      <translation>Versatz</translation>
    </message>
    <message>
      <source>Offsets for a signal program that does not run</source>
      <translation>Versätze für ein Signalprogramm, das nicht läuft</translation>
    </message>
    <message>
      <source>On a road, or on an arm at its junction.</source>
      <translation>Auf einer Straße oder auf einem Arm an dessen Kreuzung.</translation>
    </message>
    <message>
      <source>On the floor, at the start.</source>
      <translation>Auf dem Boden, zu Beginn.</translation>
    </message>
    <message>
      <source>On the junction that it rules.</source>
      <translation>Auf der Kreuzung, die sie regelt.</translation>
    </message>
    <message>
      <source>On the last road; from the end if negative. Without it, the road's end.</source>
      <translation>Auf der letzten Straße; wenn negativ, vom Ende aus. Ohne Angabe das Straßenende.</translation>
    </message>
    <message>
      <source>On the road</source>
      <translation>Unterwegs</translation>
    </message>
    <message>
      <source>On the road that leads in. Without it, either.</source>
      <translation>Auf der Straße, die hineinführt. Ohne Angabe beide.</translation>
    </message>
    <message>
      <source>On the road that leads out. Without it, either.</source>
      <translation>Auf der Straße, die hinausführt. Ohne Angabe beide.</translation>
    </message>
    <message>
      <source>Opacity</source>
      <translation>Deckkraft</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Klaffung</translation>
    </message>
    <message>
      <source>Orientation</source>
      <translation>Ausrichtung</translation>
    </message>
    <message>
      <source>Other things</source>
      <translation>Sonstiges</translation>
    </message>
    <message>
      <source>Pairings</source>
      <translation>Paarungen</translation>
    </message>
    <message>
      <source>Pairs of a time and a value, in SI units.</source>
      <translation>Paare aus Zeit und Wert, in SI-Einheiten.</translation>
    </message>
    <message>
      <source>Pairs of a time and a value, joined by straight lines.</source>
      <translation>Paare aus Zeit und Wert, durch Geraden verbunden.</translation>
    </message>
    <message>
      <source>Part of a ring, whose traffic goes before all that enters.</source>
      <translation>Teil eines Rings, dessen Verkehr vor allem Einfahrenden Vorfahrt hat.</translation>
    </message>
    <message>
      <source>Parts</source>
      <translation>Teile</translation>
    </message>
    <message>
      <source>Path</source>
      <translation>Bahn</translation>
    </message>
    <message>
      <source>Patience</source>
      <translation>Geduld</translation>
    </message>
    <message>
      <source>Pedestrian</source>
      <translation>Fußgänger</translation>
    </message>
    <message>
      <source>Pedestrian crossings and walking areas</source>
      <translation>Fußgängerüberwege und Gehflächen</translation>
    </message>
    <message>
      <source>People an hour, both ways together, at random times.</source>
      <translation>Personen je Stunde, beide Richtungen zusammen, zu zufälligen Zeiten.</translation>
    </message>
    <message>
      <source>People on foot cross here. Drop it on a road.</source>
      <translation>Hier queren Menschen zu Fuß. Legen Sie ihn auf eine Straße.</translation>
    </message>
    <message>
      <source>Phase</source>
      <translation>Phase</translation>
    </message>
    <message>
      <source>Phases</source>
      <translation>Phasen</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>Einfarbig</translation>
    </message>
    <message>
      <source>Plank</source>
      <translation>Brett</translation>
    </message>
    <message>
      <source>Playground</source>
      <translation>Spielfeld</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Points of roads that the file does not hold</source>
      <translation>Straßenpunkte, die in der Datei fehlen</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>Position</translation>
    </message>
    <message>
      <source>Potential</source>
      <translation>Potenziell</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Vorlage</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>Vorrang</translation>
    </message>
    <message>
      <source>Priority road</source>
      <translation>Vorfahrtstraße</translation>
    </message>
    <message>
      <source>Products of inertia</source>
      <translation>Deviationsmomente</translation>
    </message>
    <message>
      <source>Property</source>
      <translation>Eigenschaft</translation>
    </message>
    <message>
      <source>Pulley</source>
      <translation>Seilzug</translation>
    </message>
    <message>
      <source>Pulls and pushes with 100 N for each metre.</source>
      <translation>Zieht und drückt mit 100 N je Meter.</translation>
    </message>
    <message>
      <source>Pulls, and goes slack.</source>
      <translation>Zieht und wird schlaff.</translation>
    </message>
    <message>
      <source>Pushes a body with 10 N.</source>
      <translation>Schiebt einen Körper mit 10 N.</translation>
    </message>
    <message>
      <source>Put between each green and the red that follows it.</source>
      <translation>Steht zwischen jedem Grün und dem folgenden Rot.</translation>
    </message>
    <message>
      <source>Quadratic drag</source>
      <translation>Quadratischer Widerstand</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Schlange</translation>
    </message>
    <message>
      <source>Radii</source>
      <translation>Radien</translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>Radius</translation>
    </message>
    <message>
      <source>Raise it, or the run will push it up.</source>
      <translation>Heben Sie ihn an, sonst drückt der Lauf ihn nach oben.</translation>
    </message>
    <message>
      <source>Ramp</source>
      <translation>Rampe</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Zufällig</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>Rate</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>Übersetzung</translation>
    </message>
    <message>
      <source>Rebound</source>
      <translation>Rückprall</translation>
    </message>
    <message>
      <source>Relations such as bus routes and boundaries</source>
      <translation>Relationen wie Buslinien und Grenzen</translation>
    </message>
    <message>
      <source>Relative to the others in the list.</source>
      <translation>Im Verhältnis zu den anderen der Liste.</translation>
    </message>
    <message>
      <source>Remove the link, or change the limb node's type.</source>
      <translation>Entfernen Sie das Glied oder ändern Sie den Typ des Gliedmaßenknotens.</translation>
    </message>
    <message>
      <source>Remove the link.</source>
      <translation>Entfernen Sie das Glied.</translation>
    </message>
    <message>
      <source>Remove the second link.</source>
      <translation>Entfernen Sie das zweite Glied.</translation>
    </message>
    <message>
      <source>Remove those details, or add the lane.</source>
      <translation>Entfernen Sie diese Details oder fügen Sie die Spur hinzu.</translation>
    </message>
    <message>
      <source>Rename one of them.</source>
      <translation>Benennen Sie eines davon um.</translation>
    </message>
    <message>
      <source>Rename the item.</source>
      <translation>Benennen Sie das Objekt um.</translation>
    </message>
    <message>
      <source>Repeat</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Residual</source>
      <translation>Residuum</translation>
    </message>
    <message>
      <source>Rest</source>
      <translation>Ruhelage</translation>
    </message>
    <message>
      <source>Restitution</source>
      <translation>Stoßzahl</translation>
    </message>
    <message>
      <source>Restlessness</source>
      <translation>Unruhe</translation>
    </message>
    <message>
      <source>Reversible ways, which now always run as they are drawn</source>
      <translation>Wege mit wechselnder Richtung, die nun immer in Zeichenrichtung befahren werden</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <source>Right before left</source>
      <translation>Rechts vor links</translation>
    </message>
    <message>
      <source>Rigid bodies.</source>
      <translation>Starre Körper.</translation>
    </message>
    <message>
      <source>Ring</source>
      <translation>Kreisel</translation>
    </message>
    <message>
      <source>Road</source>
      <translation>Straße</translation>
    </message>
    <message>
      <source>Roads</source>
      <translation>Straßen</translation>
    </message>
    <message>
      <source>Roads for local traffic only, which are now open to all</source>
      <translation>Anliegerstraßen, die nun allen offenstehen</translation>
    </message>
    <message>
      <source>Roads on different levels cross without meeting. 0 is the ground, 1 a bridge, -1 a tunnel.</source>
      <translation>Straßen auf verschiedenen Ebenen kreuzen sich, ohne sich zu treffen. 0 ist der Boden, 1 eine Brücke, -1 ein Tunnel.</translation>
    </message>
    <message>
      <source>Roads that are closed to cars</source>
      <translation>Straßen, die für Pkw gesperrt sind</translation>
    </message>
    <message>
      <source>Roads that cross or meet form a junction.</source>
      <translation>Wo sich Straßen kreuzen oder treffen, entsteht eine Kreuzung.</translation>
    </message>
    <message>
      <source>Roads to drive, in order. The fastest way fills each gap, so the first and the last are enough.</source>
      <translation>Die zu fahrenden Straßen, der Reihe nach. Der schnellste Weg füllt jede Lücke, also genügen die erste und die letzte.</translation>
    </message>
    <message>
      <source>Rod</source>
      <translation>Stange</translation>
    </message>
    <message>
      <source>Rods that keep two nodes at a distance.</source>
      <translation>Stäbe, die zwei Knoten auf Abstand halten.</translation>
    </message>
    <message>
      <source>Rolling</source>
      <translation>Rollen</translation>
    </message>
    <message>
      <source>Rolling friction</source>
      <translation>Rollreibung</translation>
    </message>
    <message>
      <source>Rope</source>
      <translation>Seil</translation>
    </message>
    <message>
      <source>Rotational</source>
      <translation>Rotation</translation>
    </message>
    <message>
      <source>Round things</source>
      <translation>Runde Dinge</translation>
    </message>
    <message>
      <source>Roundabout</source>
      <translation>Kreisverkehr</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>Route</translation>
    </message>
    <message>
      <source>Routes over an edge that the network does not have</source>
      <translation>Routen über eine Kante, die das Netz nicht hat</translation>
    </message>
    <message>
      <source>Rubber</source>
      <translation>Gummi</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <source>Running on from this recording will not continue bit for bit: from step %1 on, this Jostle computes other values than it holds. Its own steps are shown and exported as they were recorded.</source>
      <translation>Diese Aufzeichnung lässt sich nicht bitgenau fortsetzen: Ab Schritt %1 berechnet dieses Jostle andere Werte, als sie enthält. Ihre eigenen Schritte werden so gezeigt und exportiert, wie sie aufgezeichnet wurden.</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>Maßstab</translation>
    </message>
    <message>
      <source>Scaled</source>
      <translation>Geschuppt</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Zweiter</translation>
    </message>
    <message>
      <source>Second end</source>
      <translation>Zweites Ende</translation>
    </message>
    <message>
      <source>Second wheel</source>
      <translation>Zweite Rolle</translation>
    </message>
    <message>
      <source>See-through</source>
      <translation>Durchsichtig</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Zufallsstartwert</translation>
    </message>
    <message>
      <source>Sends vehicles in. Drop it on the open end of a road.</source>
      <translation>Schickt Fahrzeuge hinein. Legen Sie sie an einem offenen Straßenende ab.</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Reihen</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Form</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Shortens its roads to make room for it. Off where they already end at their stop lines.</source>
      <translation>Kürzt ihre Straßen, um Platz für sie zu schaffen. Aus, wo sie schon an ihren Haltelinien enden.</translation>
    </message>
    <message>
      <source>Shortest green</source>
      <translation>Kürzestes Grün</translation>
    </message>
    <message>
      <source>Shown over the canvas when the scene is opened.</source>
      <translation>Erscheint beim Öffnen der Szene über der Zeichenfläche.</translation>
    </message>
    <message>
      <source>Shows the free-body diagram.</source>
      <translation>Zeigt das Freikörperbild.</translation>
    </message>
    <message>
      <source>Shows velocity and acceleration.</source>
      <translation>Zeigt Geschwindigkeit und Beschleunigung.</translation>
    </message>
    <message>
      <source>Shows what lies in it and behind it.</source>
      <translation>Zeigt, was darin und dahinter liegt.</translation>
    </message>
    <message>
      <source>Shows where things have been.</source>
      <translation>Zeigt, wo die Dinge waren.</translation>
    </message>
    <message>
      <source>Side fins</source>
      <translation>Seitenflossen</translation>
    </message>
    <message>
      <source>Signal</source>
      <translation>Signal</translation>
    </message>
    <message>
      <source>Signal programs that a later one replaces</source>
      <translation>Signalprogramme, die ein späteres ersetzt</translation>
    </message>
    <message>
      <source>Signals between junctions, which became signalled crossings</source>
      <translation>Ampeln zwischen Kreuzungen, die zu Fußgängerampeln wurden</translation>
    </message>
    <message>
      <source>Signals of the kind "%1"</source>
      <translation>Signale der Art „%1“</translation>
    </message>
    <message>
      <source>Sine</source>
      <translation>Sinus</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Skin</source>
      <translation>Haut</translation>
    </message>
    <message>
      <source>Sleep</source>
      <translation>Ruhezustand</translation>
    </message>
    <message>
      <source>Slider</source>
      <translation>Schieber</translation>
    </message>
    <message>
      <source>Sliders</source>
      <translation>Regler</translation>
    </message>
    <message>
      <source>Slip speed</source>
      <translation>Gleittempo</translation>
    </message>
    <message>
      <source>Slop</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <source>Snake</source>
      <translation>Schlange</translation>
    </message>
    <message>
      <source>Solve</source>
      <translation>Lösen</translation>
    </message>
    <message>
      <source>Solver</source>
      <translation>Löser</translation>
    </message>
    <message>
      <source>Solver effort</source>
      <translation>Löseraufwand</translation>
    </message>
    <message>
      <source>Solver residual</source>
      <translation>Löser-Residuum</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>South</source>
      <translation>Süd</translation>
    </message>
    <message>
      <source>South-east</source>
      <translation>Südost</translation>
    </message>
    <message>
      <source>South-eastbound lanes</source>
      <translation>Fahrstreifen nach Südosten</translation>
    </message>
    <message>
      <source>South-west</source>
      <translation>Südwest</translation>
    </message>
    <message>
      <source>South-westbound lanes</source>
      <translation>Fahrstreifen nach Südwesten</translation>
    </message>
    <message>
      <source>Southbound lanes</source>
      <translation>Fahrstreifen nach Süden</translation>
    </message>
    <message>
      <source>Spacing</source>
      <translation>Abstände</translation>
    </message>
    <message>
      <source>Special permit</source>
      <translation>Sondergenehmigung</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Speed factor</source>
      <translation>Tempofaktor</translation>
    </message>
    <message>
      <source>Speed limit</source>
      <translation>Tempolimit</translation>
    </message>
    <message>
      <source>Speed spread</source>
      <translation>Tempostreuung</translation>
    </message>
    <message>
      <source>Sphere</source>
      <translation>Kugel</translation>
    </message>
    <message>
      <source>Spin</source>
      <translation>Drehrate</translation>
    </message>
    <message>
      <source>Spinning</source>
      <translation>Bohren</translation>
    </message>
    <message>
      <source>Spinning friction</source>
      <translation>Bohrreibung</translation>
    </message>
    <message>
      <source>Spotted</source>
      <translation>Gefleckt</translation>
    </message>
    <message>
      <source>Spread its points over a longer time, or shorten the step.</source>
      <translation>Verteilen Sie die Punkte über eine längere Zeit, oder verkürzen Sie den Schritt.</translation>
    </message>
    <message>
      <source>Spring</source>
      <translation>Feder</translation>
    </message>
    <message>
      <source>Stacks</source>
      <translation>Stapel</translation>
    </message>
    <message>
      <source>Standing</source>
      <translation>Stehend</translation>
    </message>
    <message>
      <source>Standing gap</source>
      <translation>Abstand im Stand</translation>
    </message>
    <message>
      <source>Start lane</source>
      <translation>Startspur</translation>
    </message>
    <message>
      <source>Start position</source>
      <translation>Startposition</translation>
    </message>
    <message>
      <source>Start speed</source>
      <translation>Starttempo</translation>
    </message>
    <message>
      <source>Starts again after the last point, and does not stay level.</source>
      <translation>Beginnt nach dem letzten Punkt von vorn, statt gleich zu bleiben.</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Static</source>
      <translation>Ortsfest</translation>
    </message>
    <message>
      <source>Static friction</source>
      <translation>Haftreibung</translation>
    </message>
    <message>
      <source>Steel</source>
      <translation>Stahl</translation>
    </message>
    <message>
      <source>Stiffness</source>
      <translation>Steifigkeit</translation>
    </message>
    <message>
      <source>Still</source>
      <translation>Ruhend</translation>
    </message>
    <message>
      <source>Stop and give-way signs that tell no road into a junction</source>
      <translation>Stopp- und Vorfahrt-gewähren-Schilder, die keiner Kreuzungszufahrt zuzuordnen sind</translation>
    </message>
    <message>
      <source>Stop first</source>
      <translation>Erst anhalten</translation>
    </message>
    <message>
      <source>Stop signs</source>
      <translation>Stoppschilder</translation>
    </message>
    <message>
      <source>Stops bodies, creatures and vehicles.</source>
      <translation>Hält Körper, Kreaturen und Fahrzeuge auf.</translation>
    </message>
    <message>
      <source>Straight</source>
      <translation>Geradeaus</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Stärke</translation>
    </message>
    <message>
      <source>Stride</source>
      <translation>Schrittlänge</translation>
    </message>
    <message>
      <source>Swap its lanes along and against.</source>
      <translation>Tauschen Sie seine Spuren in Richtung und Gegenrichtung.</translation>
    </message>
    <message>
      <source>Sway</source>
      <translation>Schlängeln</translation>
    </message>
    <message>
      <source>Swims across the floor.</source>
      <translation>Schwimmt über den Boden.</translation>
    </message>
    <message>
      <source>Swings and springs</source>
      <translation>Pendel und Federn</translation>
    </message>
    <message>
      <source>Swings in a second.</source>
      <translation>Schwingungen je Sekunde.</translation>
    </message>
    <message>
      <source>Tags "%1"</source>
      <translation>Tags „%1“</translation>
    </message>
    <message>
      <source>Tail fin</source>
      <translation>Schwanzflosse</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Taxi</source>
      <translation>Taxi</translation>
    </message>
    <message>
      <source>Tension</source>
      <translation>Zugkraft</translation>
    </message>
    <message>
      <source>That is too near to the road's end.</source>
      <translation>Das ist zu nah am Ende der Straße.</translation>
    </message>
    <message>
      <source>The acceleration of free fall; z is up.</source>
      <translation>Die Fallbeschleunigung; z zeigt nach oben.</translation>
    </message>
    <message>
      <source>The balls that a creature of your own is made of.</source>
      <translation>Die Kugeln, aus denen eine eigene Kreatur besteht.</translation>
    </message>
    <message>
      <source>The body is %1 m across. If that is wrong, import it with other units.</source>
      <translation>Der Körper misst %1 m. Stimmt das nicht, importieren Sie ihn mit einer anderen Einheit.</translation>
    </message>
    <message>
      <source>The braking that the driver plans for.</source>
      <translation>Die Bremsung, mit der der Fahrer plant.</translation>
    </message>
    <message>
      <source>The chart's curves.</source>
      <translation>Die Kurven des Diagramms.</translation>
    </message>
    <message>
      <source>The charts that are set up for this scene.</source>
      <translation>Die Diagramme, die für diese Szene eingerichtet sind.</translation>
    </message>
    <message>
      <source>The classes that may use it. Without the list, all but trams, trains and pedestrians.</source>
      <translation>Die Klassen, die sie benutzen dürfen. Ohne die Liste alle außer Straßenbahnen, Zügen und Fußgängern.</translation>
    </message>
    <message>
      <source>The classes that may use it. Without the list, all that its lanes allow.</source>
      <translation>Die Klassen, die sie benutzen dürfen. Ohne Liste alle, die ihre Spuren zulassen.</translation>
    </message>
    <message>
      <source>The clock starts at SUMO's %1 s, the minute of the first departure.</source>
      <translation>Die Uhr beginnt bei SUMOs %1 s, der Minute der ersten Abfahrt.</translation>
    </message>
    <message>
      <source>The comma in "%1" may mark decimals or thousands. Save the file with decimal points.</source>
      <translation>Das Komma in „%1“ kann Dezimalstellen oder Tausender abtrennen. Speichern Sie die Datei mit Dezimalpunkten.</translation>
    </message>
    <message>
      <source>The connections that go first, counted from 0 in this list. Without it, the junction's rule decides.</source>
      <translation>Die Verbindungen, die zuerst fahren, in dieser Liste ab 0 gezählt. Ohne Angabe entscheidet die Regel der Kreuzung.</translation>
    </message>
    <message>
      <source>The coordinate that the stiffness pulls towards, in rad or m.</source>
      <translation>Die Koordinate, zu der die Steifigkeit hinzieht, in rad oder m.</translation>
    </message>
    <message>
      <source>The coordinate to follow, in rad or m.</source>
      <translation>Die Koordinate, der er folgt, in rad oder m.</translation>
    </message>
    <message>
      <source>The corner with the greatest x and y.</source>
      <translation>Die Ecke mit dem größten x und y.</translation>
    </message>
    <message>
      <source>The corner with the least x and y.</source>
      <translation>Die Ecke mit dem kleinsten x und y.</translation>
    </message>
    <message>
      <source>The crossing '%1' is on no road, so nobody crosses there.</source>
      <translation>Der Überweg „%1“ liegt auf keiner Straße, daher quert dort niemand.</translation>
    </message>
    <message>
      <source>The data cannot tell %1 from %2: a change of one makes up for the other.</source>
      <translation>Die Daten können %1 nicht von %2 unterscheiden: Eine Änderung des einen gleicht das andere aus.</translation>
    </message>
    <message>
      <source>The data says next to nothing about %1.</source>
      <translation>Die Daten sagen fast nichts über %1.</translation>
    </message>
    <message>
      <source>The distance walked in one weave to and fro.</source>
      <translation>Der Weg, den ein Hin und Her braucht.</translation>
    </message>
    <message>
      <source>The duration must be above 0 and at most %1 s.</source>
      <translation>Die Dauer muss über 0 und höchstens %1 s sein.</translation>
    </message>
    <message>
      <source>The entries xy, xz and yz of the inertia tensor, if its moments are given.</source>
      <translation>Die Einträge xy, xz und yz des Trägheitstensors, wenn seine Momente angegeben sind.</translation>
    </message>
    <message>
      <source>The fastest that it turns.</source>
      <translation>Wie schnell er höchstens dreht.</translation>
    </message>
    <message>
      <source>The file ends here, before its brackets are closed. It may have been cut short.</source>
      <translation>Die Datei endet hier, bevor ihre Klammern geschlossen sind. Vielleicht wurde sie abgeschnitten.</translation>
    </message>
    <message>
      <source>The file has both "%1" and "%2". Use one decimal mark, and no thousands separator.</source>
      <translation>Die Datei enthält sowohl „%1“ als auch „%2“. Verwenden Sie nur ein Dezimalzeichen und keine Tausendertrennung.</translation>
    </message>
    <message>
      <source>The file holds more than the limit of %1 keys and values.</source>
      <translation>Die Datei überschreitet die Grenze von %1 Schlüsseln und Werten.</translation>
    </message>
    <message>
      <source>The file holds more than the limit of %1 tags and attributes.</source>
      <translation>Die Datei überschreitet die Grenze von %1 Tags und Attributen.</translation>
    </message>
    <message>
      <source>The first joint moves this many times as far as the second.</source>
      <translation>Das erste Gelenk bewegt sich um diesen Faktor weiter als das zweite.</translation>
    </message>
    <message>
      <source>The fixed point that the rope runs through from its first end.</source>
      <translation>Der feste Punkt, durch den das Seil vom ersten Ende her läuft.</translation>
    </message>
    <message>
      <source>The fixed point that the rope runs through from its second end.</source>
      <translation>Der feste Punkt, durch den das Seil vom zweiten Ende her läuft.</translation>
    </message>
    <message>
      <source>The flow '%1' finds no way from '%2' to '%3'.</source>
      <translation>Der Strom „%1“ findet keinen Weg von „%2“ nach „%3“.</translation>
    </message>
    <message>
      <source>The flow '%1' has no route.</source>
      <translation>Der Strom „%1“ hat keine Route.</translation>
    </message>
    <message>
      <source>The force against its motion for each (m/s)², as from air.</source>
      <translation>Die Kraft gegen seine Bewegung je (m/s)², wie durch Luft.</translation>
    </message>
    <message>
      <source>The force against its motion for each m/s.</source>
      <translation>Die Kraft gegen seine Bewegung je m/s.</translation>
    </message>
    <message>
      <source>The friction and restitution with one other thing, in place of what the two materials give.</source>
      <translation>Reibung und Stoßzahl mit einem anderen Ding, anstelle dessen, was die beiden Materialien ergeben.</translation>
    </message>
    <message>
      <source>The full extents along the body's axes.</source>
      <translation>Die vollen Maße entlang der Körperachsen.</translation>
    </message>
    <message>
      <source>The greatest force of its drive. Without it, enough to beat the drag and gain 6 m/s².</source>
      <translation>Die größte Kraft seines Antriebs. Ohne Angabe genug, um den Widerstand zu überwinden und 6 m/s² zu erreichen.</translation>
    </message>
    <message>
      <source>The heading of the canvas's right.</source>
      <translation>Die Richtung, in die die Zeichenfläche nach rechts weist.</translation>
    </message>
    <message>
      <source>The hull was reduced from %1 to %2 vertices, which keeps %3% of its volume.</source>
      <translation>Die Hülle wurde von %1 auf %2 Ecken verringert; %3 % ihres Volumens bleiben erhalten.</translation>
    </message>
    <message>
      <source>The junction at the first point. Empty: geometry decides.</source>
      <translation>Die Kreuzung am ersten Punkt. Leer: Die Geometrie entscheidet.</translation>
    </message>
    <message>
      <source>The junction at the last point. Empty: geometry decides.</source>
      <translation>Die Kreuzung am letzten Punkt. Leer: Die Geometrie entscheidet.</translation>
    </message>
    <message>
      <source>The lanes that differ from the road.</source>
      <translation>Die Spuren, die von der Straße abweichen.</translation>
    </message>
    <message>
      <source>The least and the most coordinate, in rad or m.</source>
      <translation>Die kleinste und die größte Koordinate, in rad oder m.</translation>
    </message>
    <message>
      <source>The light "%1" also rules other junctions. Edit or delete it first.</source>
      <translation>Die Ampel „%1“ regelt auch andere Kreuzungen. Ändern oder löschen Sie sie zuerst.</translation>
    </message>
    <message>
      <source>The light '%1' is on a junction that another light rules.</source>
      <translation>Die Ampel „%1“ steht auf einer Kreuzung, die eine andere Ampel regelt.</translation>
    </message>
    <message>
      <source>The light '%1' is on no junction, so it rules nothing.</source>
      <translation>Die Ampel „%1“ steht auf keiner Kreuzung und regelt daher nichts.</translation>
    </message>
    <message>
      <source>The mesh is not closed. Its convex hull stands for it, in mass too.</source>
      <translation>Das Netz ist nicht geschlossen. Seine konvexe Hülle steht dafür, auch bei der Masse.</translation>
    </message>
    <message>
      <source>The mesh is past the limit of %1 vertices or triangles.</source>
      <translation>Das Netz überschreitet die Grenze von %1 Ecken oder Dreiecken.</translation>
    </message>
    <message>
      <source>The middle of the road's whole width.</source>
      <translation>Die Mitte der ganzen Straßenbreite.</translation>
    </message>
    <message>
      <source>The most overlap that is left alone. Thin bodies get less.</source>
      <translation>Die größte Überlappung, die bestehen bleibt. Für dünne Körper gilt weniger.</translation>
    </message>
    <message>
      <source>The most sweeps that a step spends on removing overlap.</source>
      <translation>Wie viele Durchläufe ein Schritt höchstens auf das Beseitigen von Überlappung verwendet.</translation>
    </message>
    <message>
      <source>The most that it resists with, in N·m or N.</source>
      <translation>Sein größter Widerstand, in N·m oder N.</translation>
    </message>
    <message>
      <source>The most that it weaves off its course.</source>
      <translation>Wie weit er höchstens vom Kurs abschwenkt.</translation>
    </message>
    <message>
      <source>The most torque against rolling for each newton of load. A pair takes the larger.</source>
      <translation>Das größte Moment gegen das Rollen je Newton Last. Ein Paar nimmt den größeren Wert.</translation>
    </message>
    <message>
      <source>The most torque against spinning on the spot for each newton of load. A pair takes the larger.</source>
      <translation>Das größte Moment gegen das Drehen auf der Stelle je Newton Last. Ein Paar nimmt den größeren Wert.</translation>
    </message>
    <message>
      <source>The most vehicles that it sends.</source>
      <translation>Die Höchstzahl der Fahrzeuge, die losgeschickt werden.</translation>
    </message>
    <message>
      <source>The movements that may go if there is a gap.</source>
      <translation>Die Fahrbeziehungen, die bei einer Lücke fahren dürfen.</translation>
    </message>
    <message>
      <source>The movements that may go.</source>
      <translation>Die Fahrbeziehungen, die fahren dürfen.</translation>
    </message>
    <message>
      <source>The movements that must stop if they can.</source>
      <translation>Die Fahrbeziehungen, die halten müssen, wenn sie können.</translation>
    </message>
    <message>
      <source>The name "%1" holds a null character.</source>
      <translation>Der Name „%1“ enthält ein Nullzeichen.</translation>
    </message>
    <message>
      <source>The name "%1" holds a slash, which tables use to name an item's parts.</source>
      <translation>Der Name „%1“ enthält einen Schrägstrich, mit dem Tabellen die Teile eines Objekts benennen.</translation>
    </message>
    <message>
      <source>The name "%1" is longer than the limit of %2 bytes.</source>
      <translation>Der Name „%1“ ist länger als die Grenze von %2 Bytes.</translation>
    </message>
    <message>
      <source>The name "%1" is reserved for the world's own.</source>
      <translation>Der Name „%1“ ist der Welt vorbehalten.</translation>
    </message>
    <message>
      <source>The name of one node.</source>
      <translation>Der Name des einen Knotens.</translation>
    </message>
    <message>
      <source>The name of the other.</source>
      <translation>Der Name des anderen.</translation>
    </message>
    <message>
      <source>The number %1 is too large.</source>
      <translation>Die Zahl %1 ist zu groß.</translation>
    </message>
    <message>
      <source>The numbers have no header above them. Add a row that names the columns, such as time,z(ball).</source>
      <translation>Über den Zahlen steht keine Kopfzeile. Fügen Sie eine Zeile ein, die die Spalten benennt, etwa time,z(ball).</translation>
    </message>
    <message>
      <source>The numbers that are pinned to the canvas.</source>
      <translation>Die Zahlen, die an die Zeichenfläche geheftet sind.</translation>
    </message>
    <message>
      <source>The other one. Without it, the joint holds on to the world.</source>
      <translation>Der andere. Ohne ihn hält das Gelenk an der Welt.</translation>
    </message>
    <message>
      <source>The other side of a contact; else the sum over all.</source>
      <translation>Die andere Seite eines Kontakts; sonst die Summe über alle.</translation>
    </message>
    <message>
      <source>The path from the item or the world to a number.</source>
      <translation>Der Pfad vom Objekt oder von der Welt zu einer Zahl.</translation>
    </message>
    <message>
      <source>The pattern that it is drawn with. Without it, the preset's, or plain.</source>
      <translation>Das Muster, mit dem sie gezeichnet wird. Ohne Angabe das der Vorlage oder einfarbig.</translation>
    </message>
    <message>
      <source>The plane z = 0. Without it, bodies fall for ever.</source>
      <translation>Die Ebene z = 0. Ohne sie fallen Körper endlos.</translation>
    </message>
    <message>
      <source>The playground has no area.</source>
      <translation>Das Spielfeld hat keine Fläche.</translation>
    </message>
    <message>
      <source>The point in the middle of the canvas.</source>
      <translation>Der Punkt in der Mitte der Zeichenfläche.</translation>
    </message>
    <message>
      <source>The range must lie within the run, from 0 to %1 s.</source>
      <translation>Der Bereich muss im Lauf liegen, von 0 bis %1 s.</translation>
    </message>
    <message>
      <source>The range of %1 must run from a lower value to a higher one.</source>
      <translation>Der Bereich von %1 muss von einem kleineren zu einem größeren Wert reichen.</translation>
    </message>
    <message>
      <source>The rate at which it loses speed.</source>
      <translation>Wie schnell er an Tempo verliert.</translation>
    </message>
    <message>
      <source>The road '%1' ends at the junction '%2', which does not exist.</source>
      <translation>Die Straße „%1“ endet an der Kreuzung „%2“, die es nicht gibt.</translation>
    </message>
    <message>
      <source>The road '%1' has details for a lane that it does not have.</source>
      <translation>Die Straße „%1“ hat Details für eine Spur, die sie nicht hat.</translation>
    </message>
    <message>
      <source>The road '%1' has no lanes.</source>
      <translation>Die Straße „%1“ hat keine Spuren.</translation>
    </message>
    <message>
      <source>The road '%1' has no length.</source>
      <translation>Die Straße „%1“ hat keine Länge.</translation>
    </message>
    <message>
      <source>The road has no room for the crossing '%1', so nobody crosses there.</source>
      <translation>Die Straße hat keinen Platz für den Überweg „%1“, daher quert dort niemand.</translation>
    </message>
    <message>
      <source>The road that leads in. Empty: any.</source>
      <translation>Die Straße, die hineinführt. Leer: jede.</translation>
    </message>
    <message>
      <source>The road that leads out. Empty: any.</source>
      <translation>Die Straße, die hinausführt. Leer: jede.</translation>
    </message>
    <message>
      <source>The roads '%1' and '%2' lie on each other, so their vehicles pass through each other.</source>
      <translation>Die Straßen „%1“ und „%2“ liegen aufeinander, sodass ihre Fahrzeuge durcheinander hindurchfahren.</translation>
    </message>
    <message>
      <source>The roundabout '%1' has lanes in both directions.</source>
      <translation>Der Kreisverkehr „%1“ hat Spuren in beide Richtungen.</translation>
    </message>
    <message>
      <source>The roundabout '%1' runs the wrong way round for the side that traffic keeps to.</source>
      <translation>Der Kreisverkehr „%1“ läuft für die gewählte Fahrseite falsch herum.</translation>
    </message>
    <message>
      <source>The run has no %1 at %2 s, where it was measured.</source>
      <translation>Der Lauf hat bei %2 s kein %1, obwohl es dort gemessen wurde.</translation>
    </message>
    <message>
      <source>The run of %1 did not end properly, or is still going. It holds the steps up to %2.</source>
      <translation>Der Lauf von %1 wurde nicht ordentlich beendet oder dauert noch an. Die Datei enthält die Schritte bis %2.</translation>
    </message>
    <message>
      <source>The run stopped at step %1: the energy is no longer a finite number. Try smaller speeds or masses.</source>
      <translation>Der Lauf hielt bei Schritt %1 an: Die Energie ist keine endliche Zahl mehr. Versuchen Sie kleinere Geschwindigkeiten oder Massen.</translation>
    </message>
    <message>
      <source>The run stopped at step %1: the motion of "%2" is no longer finite. Try smaller speeds or a shorter step.</source>
      <translation>Der Lauf hielt bei Schritt %1 an: Die Bewegung von „%2“ ist nicht mehr endlich. Versuchen Sie kleinere Geschwindigkeiten oder einen kürzeren Schritt.</translation>
    </message>
    <message>
      <source>The run stopped: %1</source>
      <translation>Der Lauf hielt an: %1</translation>
    </message>
    <message>
      <source>The same at all times.</source>
      <translation>Zu jeder Zeit gleich.</translation>
    </message>
    <message>
      <source>The scene cannot be saved, because a value of "%1" is %2.</source>
      <translation>Die Szene lässt sich nicht speichern, weil ein Wert von „%1“ %2 ist.</translation>
    </message>
    <message>
      <source>The scene has no traffic yet. Add a flow, or import a configuration or route file that has some.</source>
      <translation>Die Szene hat noch keinen Verkehr. Fügen Sie einen Strom hinzu oder importieren Sie eine Konfigurations- oder Routendatei mit Verkehr.</translation>
    </message>
    <message>
      <source>The scene has version %1, and this Jostle reads version %2. Use a newer Jostle.</source>
      <translation>Die Szene hat Version %1, und dieses Jostle liest Version %2. Verwenden Sie ein neueres Jostle.</translation>
    </message>
    <message>
      <source>The scene in %1 is damaged: its masses and gravity do not give the energy that was recorded.</source>
      <translation>Die Szene in %1 ist beschädigt: Ihre Massen und ihre Schwerkraft ergeben nicht die aufgezeichnete Energie.</translation>
    </message>
    <message>
      <source>The scene needs "version": %1.</source>
      <translation>Die Szene braucht "version": %1.</translation>
    </message>
    <message>
      <source>The scene no longer has %1, which was measured.</source>
      <translation>Die Szene hat das gemessene %1 nicht mehr.</translation>
    </message>
    <message>
      <source>The series "%1" does not apply: "%2" has no %3.</source>
      <translation>Die Reihe „%1“ passt nicht: „%2“ hat kein %3.</translation>
    </message>
    <message>
      <source>The series "%1" fits nothing in the scene. Write it as in total, z(ball) or lambda_n(ball,floor).</source>
      <translation>Die Reihe „%1“ passt zu nichts in der Szene. Schreiben Sie sie wie total, z(ball) oder lambda_n(ball,floor).</translation>
    </message>
    <message>
      <source>The series "%1" lacks its closing bracket.</source>
      <translation>Der Reihe „%1“ fehlt die schließende Klammer.</translation>
    </message>
    <message>
      <source>The shape that things touch adds %1% to the mesh's volume. Convex parts: %2. The mass is the mesh's own.</source>
      <translation>Die Form, an die Dinge stoßen, ist um %1 % größer als das Volumen des Netzes. Konvexe Teile: %2. Die Masse ist die des Netzes.</translation>
    </message>
    <message>
      <source>The share of an overlap beyond the slop that one step removes.</source>
      <translation>Der Anteil einer Überlappung jenseits der Toleranz, den ein Schritt beseitigt.</translation>
    </message>
    <message>
      <source>The share of its normal speed with which a creature's node leaves a side.</source>
      <translation>Der Anteil seiner Normalgeschwindigkeit, mit dem der Knoten einer Kreatur eine Seite verlässt.</translation>
    </message>
    <message>
      <source>The share of its speed that a limit gives back.</source>
      <translation>Der Anteil der Geschwindigkeit, den ein Anschlag zurückgibt.</translation>
    </message>
    <message>
      <source>The share of the closing speed that a bounce gives back. A pair of materials takes the larger.</source>
      <translation>Der Anteil der Aufprallgeschwindigkeit, den ein Stoß zurückgibt. Für ein Materialpaar gilt der größere.</translation>
    </message>
    <message>
      <source>The share of the limit that drivers aim for.</source>
      <translation>Der Anteil des Tempolimits, den die Fahrer anstreben.</translation>
    </message>
    <message>
      <source>The share that goes straight on.</source>
      <translation>Der Anteil, der geradeaus fährt.</translation>
    </message>
    <message>
      <source>The share that turns left.</source>
      <translation>Der Anteil, der links abbiegt.</translation>
    </message>
    <message>
      <source>The share that turns right.</source>
      <translation>Der Anteil, der rechts abbiegt.</translation>
    </message>
    <message>
      <source>The shortest green of the light '%1' is longer than its longest.</source>
      <translation>Das kürzeste Grün der Ampel „%1“ ist länger als ihr längstes.</translation>
    </message>
    <message>
      <source>The side of the road that traffic keeps to.</source>
      <translation>Die Straßenseite, auf der der Verkehr fährt.</translation>
    </message>
    <message>
      <source>The simulated time of one step.</source>
      <translation>Die simulierte Zeit eines Schritts.</translation>
    </message>
    <message>
      <source>The sine's angle at the start.</source>
      <translation>Der Winkel des Sinus zu Beginn.</translation>
    </message>
    <message>
      <source>The size and direction of its round.</source>
      <translation>Größe und Richtung seiner Runde.</translation>
    </message>
    <message>
      <source>The source '%1' is not at an open road end, so it sends nothing.</source>
      <translation>Die Quelle „%1“ liegt an keinem offenen Straßenende und schickt daher nichts.</translation>
    </message>
    <message>
      <source>The speed to keep, in rad/s or m/s.</source>
      <translation>Die Geschwindigkeit, die er hält, in rad/s oder m/s.</translation>
    </message>
    <message>
      <source>The standard deviation of that share among drivers.</source>
      <translation>Die Standardabweichung dieses Anteils unter den Fahrern.</translation>
    </message>
    <message>
      <source>The stated junctions that it rules. Empty: the one at its position.</source>
      <translation>Die angegebenen Kreuzungen, die sie regelt. Leer: die an ihrer Position.</translation>
    </message>
    <message>
      <source>The text here is not valid Unicode. Save the file as UTF-8.</source>
      <translation>Der Text hier ist kein gültiges Unicode. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>The time at which the first phase begins.</source>
      <translation>Die Zeit, zu der die erste Phase beginnt.</translation>
    </message>
    <message>
      <source>The time gap that the driver keeps.</source>
      <translation>Die Zeitlücke, die der Fahrer einhält.</translation>
    </message>
    <message>
      <source>The top level</source>
      <translation>Die oberste Ebene</translation>
    </message>
    <message>
      <source>The turns that may be made from it. Empty: straight on, and those that no other lane has.</source>
      <translation>Die Richtungen, in die von ihr aus gefahren werden darf. Leer: geradeaus und jene, die keine andere Spur hat.</translation>
    </message>
    <message>
      <source>The usual size of its random turning.</source>
      <translation>Die übliche Stärke seiner zufälligen Drehungen.</translation>
    </message>
    <message>
      <source>The value that it swings about.</source>
      <translation>Der Wert, um den er schwingt.</translation>
    </message>
    <message>
      <source>The vehicle that is sent unless a type is named.</source>
      <translation>Das Fahrzeug, das fährt, wenn kein Typ genannt ist.</translation>
    </message>
    <message>
      <source>The vehicles of sources turn here in these proportions.</source>
      <translation>Die Fahrzeuge der Quellen biegen hier in diesem Verhältnis ab.</translation>
    </message>
    <message>
      <source>The version must be a whole number from 1 to %1, but is %2.</source>
      <translation>Die Version muss eine ganze Zahl von 1 bis %1 sein, ist aber %2.</translation>
    </message>
    <message>
      <source>The wall's centre line on the floor.</source>
      <translation>Die Mittellinie der Wand auf dem Boden.</translation>
    </message>
    <message>
      <source>The ways through it. Without the list, every way but back.</source>
      <translation>Die Wege hindurch. Ohne die Liste jeder Weg außer dem Wenden.</translation>
    </message>
    <message>
      <source>There are no measurements to fit.</source>
      <translation>Es gibt keine Messwerte zum Anpassen.</translation>
    </message>
    <message>
      <source>There is no junction at that place.</source>
      <translation>An dieser Stelle ist keine Kreuzung.</translation>
    </message>
    <message>
      <source>There is no quantity "%1"; the nearest is "%2".</source>
      <translation>Es gibt keine Größe „%1“; am nächsten liegt „%2“.</translation>
    </message>
    <message>
      <source>There is no road at that place.</source>
      <translation>An dieser Stelle ist keine Straße.</translation>
    </message>
    <message>
      <source>There is no table "%1". The tables are %2.</source>
      <translation>Es gibt keine Tabelle „%1“. Die Tabellen sind %2.</translation>
    </message>
    <message>
      <source>These steps are no longer kept.</source>
      <translation>Diese Schritte sind nicht mehr gespeichert.</translation>
    </message>
    <message>
      <source>They are laid over the run, and can be fitted.</source>
      <translation>Sie werden über den Lauf gelegt, und die Szene lässt sich an sie anpassen.</translation>
    </message>
    <message>
      <source>They have one density. Where they overlap, both count.</source>
      <translation>Sie haben eine gemeinsame Dichte. Wo sie sich überlappen, zählen beide.</translation>
    </message>
    <message>
      <source>They send vehicles along routes.</source>
      <translation>Sie schicken Fahrzeuge über Routen.</translation>
    </message>
    <message>
      <source>They send vehicles in at open road ends.</source>
      <translation>Sie schicken an offenen Straßenenden Fahrzeuge hinein.</translation>
    </message>
    <message>
      <source>Thickness</source>
      <translation>Dicke</translation>
    </message>
    <message>
      <source>This comment is never closed.</source>
      <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
      <source>This is not a Jostle scene, whose format is "%1".</source>
      <translation>Dies ist keine Jostle-Szene; deren Format ist „%1“.</translation>
    </message>
    <message>
      <source>This is not a text file: it holds a null byte.</source>
      <translation>Dies ist keine Textdatei: Sie enthält ein Nullbyte.</translation>
    </message>
    <message>
      <source>This is not valid JSON at "%1": %2</source>
      <translation>Dies ist bei „%1“ kein gültiges JSON: %2</translation>
    </message>
    <message>
      <source>This is not valid XML: %1.</source>
      <translation>Dies ist kein gültiges XML: %1.</translation>
    </message>
    <message>
      <source>This number has no unit, so “%1” does not fit.</source>
      <translation>Diese Zahl hat keine Einheit, daher passt „%1“ nicht.</translation>
    </message>
    <message>
      <source>This row has %1 cells, but the header has %2. If commas part the cells, numbers need decimal points.</source>
      <translation>Diese Zeile hat %1 Zellen, die Kopfzeile aber %2. Wenn Kommas die Zellen trennen, brauchen Zahlen Dezimalpunkte.</translation>
    </message>
    <message>
      <source>Those that cross or meet form junctions.</source>
      <translation>Wo sie sich kreuzen oder treffen, entstehen Kreuzungen.</translation>
    </message>
    <message>
      <source>Those that go straight on.</source>
      <translation>Die geradeaus fahren.</translation>
    </message>
    <message>
      <source>Those that turn left.</source>
      <translation>Die links abbiegen.</translation>
    </message>
    <message>
      <source>Those that turn right.</source>
      <translation>Die rechts abbiegen.</translation>
    </message>
    <message>
      <source>Throughput</source>
      <translation>Durchsatz</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Neigung</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Time step</source>
      <translation>Zeitschritt</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Nach</translation>
    </message>
    <message>
      <source>To junction</source>
      <translation>Zur Kreuzung</translation>
    </message>
    <message>
      <source>To lane</source>
      <translation>Auf Spur</translation>
    </message>
    <message>
      <source>To road</source>
      <translation>Auf Straße</translation>
    </message>
    <message>
      <source>To whatever stands ahead.</source>
      <translation>Zu allem, was davor steht.</translation>
    </message>
    <message>
      <source>Tongue</source>
      <translation>Zunge</translation>
    </message>
    <message>
      <source>Top speed</source>
      <translation>Höchsttempo</translation>
    </message>
    <message>
      <source>Torque</source>
      <translation>Drehmoment</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Total energy</source>
      <translation>Gesamtenergie</translation>
    </message>
    <message>
      <source>Tow time</source>
      <translation>Abschleppzeit</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>Verkehr</translation>
    </message>
    <message>
      <source>Traffic light</source>
      <translation>Ampel</translation>
    </message>
    <message>
      <source>Traffic lights.</source>
      <translation>Verkehrsampeln.</translation>
    </message>
    <message>
      <source>Traffic source</source>
      <translation>Verkehrsquelle</translation>
    </message>
    <message>
      <source>Trails</source>
      <translation>Spuren</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Zug</translation>
    </message>
    <message>
      <source>Tram</source>
      <translation>Straßenbahn</translation>
    </message>
    <message>
      <source>Trips and flows between districts or coordinates</source>
      <translation>Fahrten und Ströme zwischen Bezirken oder Koordinaten</translation>
    </message>
    <message>
      <source>Truck</source>
      <translation>Lkw</translation>
    </message>
    <message>
      <source>Truck with a trailer</source>
      <translation>Lkw mit Anhänger</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Abbiegen</translation>
    </message>
    <message>
      <source>Turn rate</source>
      <translation>Drehrate</translation>
    </message>
    <message>
      <source>Turn restrictions that do not bind cars at the start</source>
      <translation>Abbiegebeschränkungen, die zu Beginn nicht für Pkw gelten</translation>
    </message>
    <message>
      <source>Turn restrictions that span several junctions or leave the map</source>
      <translation>Abbiegebeschränkungen, die über mehrere Kreuzungen reichen oder die Karte verlassen</translation>
    </message>
    <message>
      <source>Turn restrictions that spare other classes, and now bind all</source>
      <translation>Abbiegebeschränkungen, die andere Klassen ausnehmen und nun für alle gelten</translation>
    </message>
    <message>
      <source>Turning counts</source>
      <translation>Verkehrsstärken</translation>
    </message>
    <message>
      <source>Turns</source>
      <translation>Abbiegeanteile</translation>
    </message>
    <message>
      <source>Turns the body's axes into the world's.</source>
      <translation>Dreht die Achsen des Körpers in die der Welt.</translation>
    </message>
    <message>
      <source>Turns the part's axes into the body's.</source>
      <translation>Dreht die Achsen des Teils in die des Körpers.</translation>
    </message>
    <message>
      <source>Two items are called "%1".</source>
      <translation>Zwei Objekte heißen „%1“.</translation>
    </message>
    <message>
      <source>Two nodes part at the mean of theirs times their closing speed.</source>
      <translation>Zwei Knoten trennen sich mit dem Mittel ihrer Werte mal ihrer Aufprallgeschwindigkeit.</translation>
    </message>
    <message>
      <source>Two-way roads of one lane, which now have one each way</source>
      <translation>Einspurige Straßen mit Gegenverkehr, die nun eine Spur je Richtung haben</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Types of pedestrian</source>
      <translation>Fußgängertypen</translation>
    </message>
    <message>
      <source>Unique in its creature. Links and tables refer to it.</source>
      <translation>Eindeutig in seiner Kreatur. Glieder und Tabellen verweisen darauf.</translation>
    </message>
    <message>
      <source>Unique in the scene, and without a slash.</source>
      <translation>Eindeutig in der Szene und ohne Schrägstrich.</translation>
    </message>
    <message>
      <source>Unmarked crossings, at which people wait for a gap</source>
      <translation>Unmarkierte Übergänge, an denen Fußgänger auf eine Lücke warten</translation>
    </message>
    <message>
      <source>Upper corner</source>
      <translation>Obere Ecke</translation>
    </message>
    <message>
      <source>Upright (x, z)</source>
      <translation>Senkrecht (x, z)</translation>
    </message>
    <message>
      <source>Upright slabs that never move.</source>
      <translation>Aufrechte Platten, die sich nie bewegen.</translation>
    </message>
    <message>
      <source>Use a name that is not empty and holds no slash.</source>
      <translation>Wählen Sie einen Namen, der nicht leer ist und keinen Schrägstrich enthält.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Values "%1" of "%2" that became the default</source>
      <translation>Werte „%1“ von „%2“, die zum Standardwert wurden</translation>
    </message>
    <message>
      <source>Values of "%1" that change with the time, and now stay as they are at the start</source>
      <translation>Werte von „%1“, die von der Zeit abhängen und nun bleiben, wie sie zu Beginn sind</translation>
    </message>
    <message>
      <source>Values of "%1" that were brought into the range from %2 to %3</source>
      <translation>Werte von „%1“, die in den Bereich von %2 bis %3 gebracht wurden</translation>
    </message>
    <message>
      <source>Values of "%1" that were not understood</source>
      <translation>Werte von „%1“, die nicht verstanden wurden</translation>
    </message>
    <message>
      <source>Values of speedFactor whose spread was narrowed to fit their bounds</source>
      <translation>Werte von speedFactor, deren Streuung auf ihre Grenzen verengt wurde</translation>
    </message>
    <message>
      <source>Vehicle</source>
      <translation>Fahrzeug</translation>
    </message>
    <message>
      <source>Vehicle type</source>
      <translation>Fahrzeugtyp</translation>
    </message>
    <message>
      <source>Vehicle types</source>
      <translation>Fahrzeugtypen</translation>
    </message>
    <message>
      <source>Vehicle types of the class "%1" that became cars</source>
      <translation>Fahrzeugtypen der Klasse „%1“, die zu Pkw wurden</translation>
    </message>
    <message>
      <source>Vehicle types that follow by the Intelligent Driver Model, not by %1</source>
      <translation>Fahrzeugtypen, die nach dem Intelligent Driver Model folgen statt nach %1</translation>
    </message>
    <message>
      <source>Vehicle types that no file defines, which became the default car</source>
      <translation>Fahrzeugtypen, die keine Datei definiert und die zum Standard-Pkw wurden</translation>
    </message>
    <message>
      <source>Vehicles an hour, at random times.</source>
      <translation>Fahrzeuge pro Stunde, zu zufälligen Zeiten.</translation>
    </message>
    <message>
      <source>Vehicles an hour.</source>
      <translation>Fahrzeuge pro Stunde.</translation>
    </message>
    <message>
      <source>Vehicles that depart before the begin time or after the end time</source>
      <translation>Fahrzeuge, die vor der Anfangszeit oder nach der Endzeit abfahren</translation>
    </message>
    <message>
      <source>Vehicles that drive from one road to another.</source>
      <translation>Fahrzeuge, die von einer Straße zu einer anderen fahren.</translation>
    </message>
    <message>
      <source>Vehicles that wait for a person, a container or a train</source>
      <translation>Fahrzeuge, die auf eine Person, einen Container oder einen Zug warten</translation>
    </message>
    <message>
      <source>Vehicles without a route or a type</source>
      <translation>Fahrzeuge ohne Route oder Typ</translation>
    </message>
    <message>
      <source>Velocity</source>
      <translation>Geschwindigkeit</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>Waiting to enter</source>
      <translation>Vor der Einfahrt</translation>
    </message>
    <message>
      <source>Walks the path the other way round.</source>
      <translation>Läuft die Bahn andersherum.</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>Wand</translation>
    </message>
    <message>
      <source>Wall "%1" has no length, so it stops nothing.</source>
      <translation>Die Wand „%1“ hat keine Länge und hält daher nichts auf.</translation>
    </message>
    <message>
      <source>Walls</source>
      <translation>Wände</translation>
    </message>
    <message>
      <source>Wander</source>
      <translation>Umherstreifen</translation>
    </message>
    <message>
      <source>Wandering</source>
      <translation>Umherstreifen</translation>
    </message>
    <message>
      <source>Wanders about on four legs.</source>
      <translation>Streift auf vier Beinen umher.</translation>
    </message>
    <message>
      <source>Wavelength</source>
      <translation>Wellenlänge</translation>
    </message>
    <message>
      <source>Ways on which drivers give way to all without a sign.</source>
      <translation>Wege, auf denen allen ohne Schild Vorfahrt gewährt wird.</translation>
    </message>
    <message>
      <source>Ways on which drivers stop, and then give way to all without a sign.</source>
      <translation>Wege, auf denen angehalten und dann allen ohne Schild Vorfahrt gewährt wird.</translation>
    </message>
    <message>
      <source>Ways that are driven each way in turn, and now have a lane for each</source>
      <translation>Wege, die abwechselnd in beide Richtungen befahren werden und nun je eine Spur haben</translation>
    </message>
    <message>
      <source>Ways that are not roads, such as buildings</source>
      <translation>Linien, die keine Straßen sind, etwa Gebäude</translation>
    </message>
    <message>
      <source>Ways that are tagged with the other driving side</source>
      <translation>Wege, die mit der anderen Fahrseite getaggt sind</translation>
    </message>
    <message>
      <source>Ways that cars do not drive, of the kind "%1"</source>
      <translation>Wege der Art „%1“, auf denen keine Pkw fahren</translation>
    </message>
    <message>
      <source>Ways through it that nobody takes.</source>
      <translation>Wege hindurch, die niemand nimmt.</translation>
    </message>
    <message>
      <source>Wedge</source>
      <translation>Keil</translation>
    </message>
    <message>
      <source>Weld</source>
      <translation>Naht</translation>
    </message>
    <message>
      <source>West</source>
      <translation>West</translation>
    </message>
    <message>
      <source>Westbound lanes</source>
      <translation>Fahrstreifen nach Westen</translation>
    </message>
    <message>
      <source>What holds bodies to each other or to the world.</source>
      <translation>Was Körper aneinander oder an der Welt hält.</translation>
    </message>
    <message>
      <source>What holds for all drivers.</source>
      <translation>Was für alle Fahrer gilt.</translation>
    </message>
    <message>
      <source>What holds for the whole scene.</source>
      <translation>Was für die ganze Szene gilt.</translation>
    </message>
    <message>
      <source>What is stated about a junction.</source>
      <translation>Was über eine Kreuzung angegeben ist.</translation>
    </message>
    <message>
      <source>What it acts on.</source>
      <translation>Worauf sie wirkt.</translation>
    </message>
    <message>
      <source>What it covers from left to right.</source>
      <translation>Was es von links nach rechts abdeckt.</translation>
    </message>
    <message>
      <source>What pushes and turns bodies.</source>
      <translation>Was Körper schiebt und dreht.</translation>
    </message>
    <message>
      <source>What the chart is called.</source>
      <translation>Wie das Diagramm heißt.</translation>
    </message>
    <message>
      <source>What the curve shows.</source>
      <translation>Was die Kurve zeigt.</translation>
    </message>
    <message>
      <source>What the horizontal axis shows; else the time.</source>
      <translation>Was die waagrechte Achse zeigt; sonst die Zeit.</translation>
    </message>
    <message>
      <source>What the joint allows.</source>
      <translation>Was das Gelenk zulässt.</translation>
    </message>
    <message>
      <source>What the scene is called.</source>
      <translation>Wie die Szene heißt.</translation>
    </message>
    <message>
      <source>What was measured.</source>
      <translation>Was gemessen wurde.</translation>
    </message>
    <message>
      <source>Whatever the limit.</source>
      <translation>Unabhängig vom Tempolimit.</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Rad</translation>
    </message>
    <message>
      <source>When the vehicle is due.</source>
      <translation>Wann das Fahrzeug fällig ist.</translation>
    </message>
    <message>
      <source>Where a preset faces, from the x axis.</source>
      <translation>Wohin eine Vorlage blickt, von der x-Achse aus.</translation>
    </message>
    <message>
      <source>Where no light rules, the lower gives way to the higher.</source>
      <translation>Wo keine Ampel regelt, gewährt der niedrigere dem höheren Vorfahrt.</translation>
    </message>
    <message>
      <source>Where people on foot cross a road.</source>
      <translation>Wo Menschen zu Fuß eine Straße queren.</translation>
    </message>
    <message>
      <source>Where the anchor wants to go.</source>
      <translation>Wohin der Anker will.</translation>
    </message>
    <message>
      <source>Where the joints lie, looking from the limb's root to its foot.</source>
      <translation>Wo die Gelenke liegen, vom Ansatz der Gliedmaße zum Fuß gesehen.</translation>
    </message>
    <message>
      <source>Where they come from. North is where y points.</source>
      <translation>Woher sie kommen. Norden ist, wohin y zeigt.</translation>
    </message>
    <message>
      <source>Whether its two bodies touch. Without it, they do unless it is a ball joint, hinge, slider or weld.</source>
      <translation>Ob sich seine beiden Körper berühren. Ohne Angabe tun sie es, außer bei Kugelgelenk, Scharnier, Schieber und Naht.</translation>
    </message>
    <message>
      <source>Who goes first where no light decides.</source>
      <translation>Wer zuerst fährt, wo keine Ampel entscheidet.</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Breite</translation>
    </message>
    <message>
      <source>With</source>
      <translation>Mit</translation>
    </message>
    <message>
      <source>With it, the mass follows the shape's volume.</source>
      <translation>Damit folgt die Masse dem Volumen der Form.</translation>
    </message>
    <message>
      <source>With the order of the points.</source>
      <translation>In der Reihenfolge der Punkte.</translation>
    </message>
    <message>
      <source>With the order of the road's points, or against it.</source>
      <translation>In der Reihenfolge der Straßenpunkte oder ihr entgegen.</translation>
    </message>
    <message>
      <source>With these values, the scene has no %1.</source>
      <translation>Mit diesen Werten hat die Szene kein %1.</translation>
    </message>
    <message>
      <source>Without it, the distance at which the two are drawn.</source>
      <translation>Ohne Angabe der Abstand, in dem die beiden gezeichnet sind.</translation>
    </message>
    <message>
      <source>Without it, the highest that is safe.</source>
      <translation>Ohne Angabe das höchste, das sicher ist.</translation>
    </message>
    <message>
      <source>Without one, the theme chooses.</source>
      <translation>Ohne Angabe wählt das Farbschema.</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>Holz</translation>
    </message>
    <message>
      <source>Work</source>
      <translation>Arbeit</translation>
    </message>
    <message>
      <source>World</source>
      <translation>Welt</translation>
    </message>
    <message>
      <source>Yaw</source>
      <translation>Gierwinkel</translation>
    </message>
    <message>
      <source>Zebra</source>
      <translation>Zebrastreifen</translation>
    </message>
    <message>
      <source>a SUMO network</source>
      <translation>ein SUMO-Netz</translation>
    </message>
    <message>
      <source>a hull needs at least 4 points, and this one has %1</source>
      <translation>eine Hülle braucht mindestens 4 Punkte, und diese hat %1</translation>
    </message>
    <message>
      <source>a link names the node "%1", which it does not have.</source>
      <translation>Ein Glied nennt den Knoten „%1“, den sie nicht hat.</translation>
    </message>
    <message>
      <source>a point of the hull is too far out, or is not a number</source>
      <translation>ein Punkt der Hülle liegt zu weit außen oder ist keine Zahl</translation>
    </message>
    <message>
      <source>a quote is not closed</source>
      <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
      <source>a sweep can have at most %1 runs</source>
      <translation>eine Versuchsreihe kann höchstens %1 Läufe haben</translation>
    </message>
    <message>
      <source>a value is missing in "%1"</source>
      <translation>in „%1“ fehlt ein Wert</translation>
    </message>
    <message>
      <source>an OpenStreetMap file</source>
      <translation>eine OpenStreetMap-Datei</translation>
    </message>
    <message>
      <source>ax</source>
      <translation>ax</translation>
    </message>
    <message>
      <source>ay</source>
      <translation>ay</translation>
    </message>
    <message>
      <source>az</source>
      <translation>az</translation>
    </message>
    <message>
      <source>does not start %1, as &lt;%2&gt; would</source>
      <translation>leitet nicht %1 ein, wie &lt;%2&gt; es täte</translation>
    </message>
    <message>
      <source>east</source>
      <translation>Ost</translation>
    </message>
    <message>
      <source>ends at the junction "%1", which the network does not have</source>
      <translation>endet an der Kreuzung „%1“, die das Netz nicht hat</translation>
    </message>
    <message>
      <source>ffmpeg could not write %1: %2</source>
      <translation>ffmpeg konnte %1 nicht schreiben: %2</translation>
    </message>
    <message>
      <source>from '%1' to '%2'</source>
      <translation>von „%1“ nach „%2“</translation>
    </message>
    <message>
      <source>has "%1" in its shape, where x,y or x,y,z belongs</source>
      <translation>hat „%1“ in seiner Form, wo x,y oder x,y,z hingehört</translation>
    </message>
    <message>
      <source>has %1 entries, and the limit is %2</source>
      <translation>hat %1 Einträge, und die Grenze ist %2</translation>
    </message>
    <message>
      <source>has %1 lanes, where a road has 1 to %2</source>
      <translation>hat %1 Spuren, eine Straße aber 1 bis %2</translation>
    </message>
    <message>
      <source>has %1 signals in its state, but a connection uses signal %2</source>
      <translation>hat %1 Signale in seinem Zustand, aber eine Verbindung nutzt Signal %2</translation>
    </message>
    <message>
      <source>has more than the limit of %1 connections</source>
      <translation>überschreitet die Grenze von %1 Verbindungen</translation>
    </message>
    <message>
      <source>has more than the limit of %1 phases times connections</source>
      <translation>überschreitet die Grenze von %1 Phasen mal Verbindungen</translation>
    </message>
    <message>
      <source>has no edges</source>
      <translation>hat keine Kanten</translation>
    </message>
    <message>
      <source>has no points in its shape</source>
      <translation>hat keine Punkte in seiner Form</translation>
    </message>
    <message>
      <source>has several parts; name one of them</source>
      <translation>hat mehrere Teile; nennen Sie einen davon</translation>
    </message>
    <message>
      <source>has the key "%1" twice</source>
      <translation>hat den Schlüssel „%1“ zweimal</translation>
    </message>
    <message>
      <source>has the state "%1", with a letter that is no signal</source>
      <translation>hat den Zustand „%1“ mit einem Buchstaben, der kein Signal ist</translation>
    </message>
    <message>
      <source>holds no road that cars can drive, or lacks the nodes of its roads</source>
      <translation>enthält keine für Pkw befahrbare Straße, oder die Knoten der Straßen fehlen</translation>
    </message>
    <message>
      <source>in part %1, %2</source>
      <translation>in Teil %1: %2</translation>
    </message>
    <message>
      <source>is "%1", where the comma could mark decimals or thousands; write a number as 1234.5</source>
      <translation>ist „%1“, worin das Komma Dezimalstellen oder Tausender trennen könnte; schreiben Sie eine Zahl wie 1234.5</translation>
    </message>
    <message>
      <source>is defined twice</source>
      <translation>ist zweimal definiert</translation>
    </message>
    <message>
      <source>is longer than the limit of %1 bytes</source>
      <translation>ist länger als die Grenze von %1 Bytes</translation>
    </message>
    <message>
      <source>is not a number</source>
      <translation>ist keine Zahl</translation>
    </message>
    <message>
      <source>is too large to be read exactly: %1</source>
      <translation>ist zu groß, um genau gelesen zu werden: %1</translation>
    </message>
    <message>
      <source>it has both a preset and nodes or links.</source>
      <translation>Sie hat sowohl eine Vorlage als auch Knoten oder Glieder.</translation>
    </message>
    <message>
      <source>it has neither a preset nor nodes.</source>
      <translation>Sie hat weder eine Vorlage noch Knoten.</translation>
    </message>
    <message>
      <source>it has no length</source>
      <translation>es hat keine Länge</translation>
    </message>
    <message>
      <source>it has version %1, and this Jostle reads versions 1 to %2</source>
      <translation>sie hat Version %1, und dieses Jostle liest die Versionen 1 bis %2</translation>
    </message>
    <message>
      <source>it is damaged or cut short</source>
      <translation>sie ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
      <source>it is not a Jostle recording</source>
      <translation>es ist keine Jostle-Aufzeichnung</translation>
    </message>
    <message>
      <source>it is not an ordinary file</source>
      <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
      <source>it joins "%1" to itself</source>
      <translation>es verbindet „%1“ mit sich selbst</translation>
    </message>
    <message>
      <source>it starts outside the playground, and will jump in at the first step.</source>
      <translation>Sie beginnt außerhalb des Spielfelds und springt im ersten Schritt hinein.</translation>
    </message>
    <message>
      <source>its axis is zero</source>
      <translation>seine Achse ist null</translation>
    </message>
    <message>
      <source>its limits are crossed</source>
      <translation>seine Anschläge sind vertauscht</translation>
    </message>
    <message>
      <source>its motor has both a speed and a position</source>
      <translation>sein Motor hat sowohl eine Geschwindigkeit als auch eine Stellung</translation>
    </message>
    <message>
      <source>its motor has no max_force, so no limit could stop it</source>
      <translation>sein Motor hat keine max_force, also könnte ihn kein Anschlag aufhalten</translation>
    </message>
    <message>
      <source>its run ended before the first step was written</source>
      <translation>ihr Lauf endete, bevor der erste Schritt geschrieben war</translation>
    </message>
    <message>
      <source>its signal goes back in time</source>
      <translation>das Signal läuft in der Zeit zurück</translation>
    </message>
    <message>
      <source>its signal repeats more than %1 times in a step</source>
      <translation>das Signal wiederholt sich mehr als %1-mal in einem Schritt</translation>
    </message>
    <message>
      <source>ix</source>
      <translation>ix</translation>
    </message>
    <message>
      <source>iy</source>
      <translation>iy</translation>
    </message>
    <message>
      <source>iz</source>
      <translation>iz</translation>
    </message>
    <message>
      <source>lies more than %1 km from the middle of the map</source>
      <translation>liegt mehr als %1 km von der Kartenmitte entfernt</translation>
    </message>
    <message>
      <source>lies outside the earth's latitudes and longitudes</source>
      <translation>liegt außerhalb der Breiten- und Längengrade der Erde</translation>
    </message>
    <message>
      <source>must be a colour such as #e69f00, but is "%1"</source>
      <translation>muss eine Farbe wie #e69f00 sein, ist aber „%1“</translation>
    </message>
    <message>
      <source>must be a finite number, but is "%1"</source>
      <translation>muss eine endliche Zahl sein, ist aber „%1“</translation>
    </message>
    <message>
      <source>must be a list in [ ], but is %1</source>
      <translation>muss eine Liste in [ ] sein, ist aber %1</translation>
    </message>
    <message>
      <source>must be a list of %1 numbers, but is "%2"</source>
      <translation>muss eine Liste von %1 Zahlen sein, ist aber „%2“</translation>
    </message>
    <message>
      <source>must be a list of %1 numbers, but is %2</source>
      <translation>muss eine Liste von %1 Zahlen sein, ist aber %2</translation>
    </message>
    <message>
      <source>must be a list of %1 values, but has %2</source>
      <translation>muss eine Liste von %1 Werten sein, hat aber %2</translation>
    </message>
    <message>
      <source>must be a quaternion [w, x, y, z] of length 1, but has the length %1</source>
      <translation>muss ein Quaternion [w, x, y, z] der Länge 1 sein, hat aber die Länge %1</translation>
    </message>
    <message>
      <source>must be a single value, but is %1</source>
      <translation>muss ein einzelner Wert sein, ist aber %1</translation>
    </message>
    <message>
      <source>must be a whole number, but is %1</source>
      <translation>muss eine ganze Zahl sein, ist aber %1</translation>
    </message>
    <message>
      <source>must be an object in { }, but is %1</source>
      <translation>muss ein Objekt in { } sein, ist aber %1</translation>
    </message>
    <message>
      <source>must be at least %1, but is %2</source>
      <translation>muss mindestens %1 sein, ist aber %2</translation>
    </message>
    <message>
      <source>must be at most %1, but is %2</source>
      <translation>darf höchstens %1 sein, ist aber %2</translation>
    </message>
    <message>
      <source>must be one of %1, but is "%2"</source>
      <translation>muss eines von %1 sein, ist aber „%2“</translation>
    </message>
    <message>
      <source>must be true or false, but is "%1"</source>
      <translation>muss true oder false sein, ist aber „%1“</translation>
    </message>
    <message>
      <source>must name one network, as &lt;net-file value="…"/&gt; does</source>
      <translation>muss ein Netz nennen, wie es &lt;net-file value="…"/&gt; tut</translation>
    </message>
    <message>
      <source>mx</source>
      <translation>mx</translation>
    </message>
    <message>
      <source>my</source>
      <translation>my</translation>
    </message>
    <message>
      <source>mz</source>
      <translation>mz</translation>
    </message>
    <message>
      <source>names "%1", which is not a vehicle type defined before it</source>
      <translation>nennt „%1“, was kein zuvor definierter Fahrzeugtyp ist</translation>
    </message>
    <message>
      <source>names %1, but there is no such file</source>
      <translation>nennt %1, aber diese Datei gibt es nicht</translation>
    </message>
    <message>
      <source>names lane %1 of "%2", which has no such lane</source>
      <translation>nennt Spur %1 von „%2“, die es dort nicht gibt</translation>
    </message>
    <message>
      <source>names more than the limit of %1 files</source>
      <translation>überschreitet die Grenze von %1 Dateien</translation>
    </message>
    <message>
      <source>names the edge "%1", which the network does not have</source>
      <translation>nennt die Kante „%1“, die das Netz nicht hat</translation>
    </message>
    <message>
      <source>names the route "%1", which is not defined before it</source>
      <translation>nennt die Route „%1“, die nicht zuvor definiert ist</translation>
    </message>
    <message>
      <source>needs a number within ±%1 as its %2, but has "%3"</source>
      <translation>braucht als %2 eine Zahl innerhalb von ±%1, hat aber „%3“</translation>
    </message>
    <message>
      <source>needs a period of at least a millisecond</source>
      <translation>braucht eine Periode von mindestens einer Millisekunde</translation>
    </message>
    <message>
      <source>needs a whole number for "%1", but has %2</source>
      <translation>braucht für „%1“ eine ganze Zahl, hat aber %2</translation>
    </message>
    <message>
      <source>needs at least %1 entries, but has %2</source>
      <translation>braucht mindestens %1 Einträge, hat aber %2</translation>
    </message>
    <message>
      <source>needs one of vehsPerHour, period, probability and number</source>
      <translation>braucht eines von vehsPerHour, period, probability und number</translation>
    </message>
    <message>
      <source>needs the attribute "%1"</source>
      <translation>braucht das Attribut „%1“</translation>
    </message>
    <message>
      <source>needs the key "%1"</source>
      <translation>braucht den Schlüssel „%1“</translation>
    </message>
    <message>
      <source>north</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>north-east</source>
      <translation>Nordost</translation>
    </message>
    <message>
      <source>north-west</source>
      <translation>Nordwest</translation>
    </message>
    <message>
      <source>px</source>
      <translation>px</translation>
    </message>
    <message>
      <source>py</source>
      <translation>py</translation>
    </message>
    <message>
      <source>pz</source>
      <translation>pz</translation>
    </message>
    <message>
      <source>qw</source>
      <translation>qw</translation>
    </message>
    <message>
      <source>qx</source>
      <translation>qx</translation>
    </message>
    <message>
      <source>qy</source>
      <translation>qy</translation>
    </message>
    <message>
      <source>qz</source>
      <translation>qz</translation>
    </message>
    <message>
      <source>south</source>
      <translation>Süd</translation>
    </message>
    <message>
      <source>south-east</source>
      <translation>Südost</translation>
    </message>
    <message>
      <source>south-west</source>
      <translation>Südwest</translation>
    </message>
    <message>
      <source>stands after the end of &lt;%1&gt;</source>
      <translation>steht nach dem Ende von &lt;%1&gt;</translation>
    </message>
    <message>
      <source>steps of %1 do not lead through the range %2; write FROM:TO:STEP</source>
      <translation>Schritte von %1 führen nicht durch den Bereich %2; schreiben Sie VON:BIS:SCHRITT</translation>
    </message>
    <message>
      <source>takes the routes past the limit of %1 roads in all</source>
      <translation>bringt die Routen über die Grenze von insgesamt %1 Straßen</translation>
    </message>
    <message>
      <source>takes the trips past the limit of %1</source>
      <translation>bringt die Fahrten über die Grenze von %1</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>der Datenträger ist voll</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>die Datei ist leer</translation>
    </message>
    <message>
      <source>the hull's points are all in one place, so it has no volume</source>
      <translation>die Punkte der Hülle liegen alle an einem Ort, daher hat sie kein Volumen</translation>
    </message>
    <message>
      <source>the hull's points lie in one plane, so it has no volume</source>
      <translation>die Punkte der Hülle liegen in einer Ebene, daher hat sie kein Volumen</translation>
    </message>
    <message>
      <source>the hull's points lie on one line, so it has no volume</source>
      <translation>die Punkte der Hülle liegen auf einer Geraden, daher hat sie kein Volumen</translation>
    </message>
    <message>
      <source>the limb node "%1" hangs from no body, so it never moves.</source>
      <translation>Der Gliedmaßenknoten „%1“ hängt an keinem Körper und bewegt sich daher nie.</translation>
    </message>
    <message>
      <source>the link from "%1" to "%2" does nothing, as a limb hangs from one node only.</source>
      <translation>Das Glied von „%1“ zu „%2“ bewirkt nichts, da eine Gliedmaße nur an einem Knoten hängt.</translation>
    </message>
    <message>
      <source>the link from "%1" to "%2" has no length.</source>
      <translation>Das Glied von „%1“ zu „%2“ hat keine Länge.</translation>
    </message>
    <message>
      <source>the list is empty</source>
      <translation>die Liste ist leer</translation>
    </message>
    <message>
      <source>the node "%1" is linked to itself.</source>
      <translation>Der Knoten „%1“ ist mit sich selbst verbunden.</translation>
    </message>
    <message>
      <source>the recorded data is damaged</source>
      <translation>die aufgezeichneten Daten sind beschädigt</translation>
    </message>
    <message>
      <source>there is no body called "%1"</source>
      <translation>es gibt keinen Körper namens „%1“</translation>
    </message>
    <message>
      <source>there is no hinge or slider called "%1"</source>
      <translation>es gibt kein Scharnier und keinen Schieber namens „%1“</translation>
    </message>
    <message>
      <source>there is no key "%1"; the nearest is %2</source>
      <translation>es gibt keinen Schlüssel „%1“; am nächsten liegt %2</translation>
    </message>
    <message>
      <source>two nodes are called "%1".</source>
      <translation>Zwei Knoten heißen „%1“.</translation>
    </message>
    <message>
      <source>vx</source>
      <translation>vx</translation>
    </message>
    <message>
      <source>vy</source>
      <translation>vy</translation>
    </message>
    <message>
      <source>vz</source>
      <translation>vz</translation>
    </message>
    <message>
      <source>west</source>
      <translation>West</translation>
    </message>
    <message>
      <source>x</source>
      <translation>x</translation>
    </message>
    <message>
      <source>y</source>
      <translation>y</translation>
    </message>
    <message>
      <source>z</source>
      <translation>z</translation>
    </message>
    <message>
      <source>|Ft|</source>
      <translation>|Ft|</translation>
    </message>
    <message>
      <source>|λt|</source>
      <translation>|λt|</translation>
    </message>
    <message>
      <source>λn</source>
      <translation>λn</translation>
    </message>
    <message>
      <source>λt1</source>
      <translation>λt1</translation>
    </message>
    <message>
      <source>λt2</source>
      <translation>λt2</translation>
    </message>
    <message>
      <source>μFn</source>
      <translation>μFn</translation>
    </message>
    <message>
      <source>μλn</source>
      <translation>μλn</translation>
    </message>
    <message>
      <source>ωx</source>
      <translation>ωx</translation>
    </message>
    <message>
      <source>ωy</source>
      <translation>ωy</translation>
    </message>
    <message>
      <source>ωz</source>
      <translation>ωz</translation>
    </message>
    <message>
      <source>“%1” does not fit here. Give a value in %2 or a unit of that kind.</source>
      <translation>„%1“ passt hier nicht. Geben Sie einen Wert in %2 oder einer Einheit dieser Art an.</translation>
    </message>
    <message>
      <source>“%1” is not a number, a unit or a function.</source>
      <translation>„%1“ ist weder Zahl noch Einheit noch Funktion.</translation>
    </message>
    <message>
      <source>“%1” is not a number. Write one such as %2, or a sum such as 10*cos(45°).</source>
      <translation>„%1“ ist keine Zahl. Schreiben Sie etwa %2 oder eine Rechnung wie 10*cos(45°).</translation>
    </message>
    <message>
      <source>“%1” is not a number. Write one such as %2, with no thousands separator.</source>
      <translation>„%1“ ist keine Zahl. Schreiben Sie eine wie %2, ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
      <source>“%1” is not a whole number.</source>
      <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
      <source>“%1” starts %2 m inside the floor.</source>
      <translation>„%1“ beginnt %2 m tief im Boden.</translation>
    </message>
    <message>
      <source>“%1” starts %2 m inside “%3”.</source>
      <translation>„%1“ beginnt %2 m tief in „%3“.</translation>
    </message>
    <message>
      <source>“%1” starts %2 m outside the playground.</source>
      <translation>„%1“ beginnt %2 m außerhalb des Spielfelds.</translation>
    </message>
  </context>
  <context>
    <name>examples</name>
    <message>
      <source>55 cubes of 2 kg stand without a tremor, and their bottom row passes 110 kg × g = 1079.1 N to the floor. After 1.5 s a 200 kg ball arrives.</source>
      <translation>55 Würfel von 2 kg stehen ohne Zittern, und ihre unterste Reihe gibt 110 kg × g = 1079,1 N an den Boden weiter. Nach 1,5 s kommt eine Kugel von 200 kg.</translation>
    </message>
    <message>
      <source>A ball hits a row of four at 2 m/s, with no friction and no loss. It stops dead, the last one leaves at 2.000 m/s, and the three between never move. The stops send it back, for ever.</source>
      <translation>Eine Kugel trifft mit 2 m/s auf eine Viererreihe, ohne Reibung und ohne Verlust. Sie bleibt stehen, die letzte läuft mit 2,000 m/s davon, und die drei dazwischen bewegen sich nie. Die Anschläge schicken sie zurück, immer wieder.</translation>
    </message>
    <message>
      <source>A ball of 200 kg on a cable of 5 m is let go at 60°. It passes the bottom at √(2gL (1 − cos 60°)) = 7.00 m/s, and then meets the wall. The Energy panel ranks what took its joules.</source>
      <translation>Eine Kugel von 200 kg an einem Seil von 5 m wird bei 60° losgelassen. Sie passiert den tiefsten Punkt mit √(2gL (1 − cos 60°)) = 7,00 m/s und trifft dann die Mauer. Unter „Energie“ steht, was ihr die Joule entzogen hat.</translation>
    </message>
    <message>
      <source>A block of 1000 kg rests a little off centre on a box of 1 kg. Nothing sinks or shakes, and the floor bears both weights: 1001 kg × g = 9819.8 N.</source>
      <translation>Ein Block von 1000 kg ruht etwas außermittig auf einer Kiste von 1 kg. Nichts sinkt ein oder zittert, und der Boden trägt beide Gewichte: 1001 kg × g = 9819,8 N.</translation>
    </message>
    <message>
      <source>A bob of 1 kg on a rod of 1 m is let go at 60°. Its period is 2.153 s, longer than the 2.006 s of a small swing. Click the rod: at the bottom its tension is mg (3 − 2 cos 60°) = 19.6 N.</source>
      <translation>Ein Pendelkörper von 1 kg an einer Stange von 1 m wird bei 60° losgelassen. Seine Periode ist 2,153 s, länger als die 2,006 s einer kleinen Schwingung. Klicken Sie auf die Stange: Unten ist ihre Zugkraft mg (3 − 2 cos 60°) = 19,6 N.</translation>
    </message>
    <message>
      <source>A can of 350 g, 66 mm wide and 115 mm high, is pushed at its top with 0.5 N more each second. It grips, so it tips once the push outweighs it about its rim: at m g r / h = 0.99 N, after 2.0 s. Findings names the moment.</source>
      <translation>Eine Dose von 350 g, 66 mm breit und 115 mm hoch, wird oben mit jede Sekunde 0,5 N mehr geschoben. Sie haftet und kippt daher, sobald der Schub um ihren Rand das Gewicht überwiegt: bei m g r / h = 0,99 N, nach 2,0 s. Die Befunde nennen den Moment.</translation>
    </message>
    <message>
      <source>A coin of 30 mm circles on its rim at a tilt of 45°, while its centre stands still. Euler's equations give 10 Hz for that. Rolling friction lowers it, and the flatter it lies, the faster it wobbles. Play it slowly.</source>
      <translation>Eine Münze von 30 mm kreist um 45° geneigt auf ihrem Rand, während ihre Mitte stillsteht. Die Eulerschen Gleichungen ergeben dafür 10 Hz. Die Rollreibung senkt sie ab, und je flacher sie liegt, desto schneller taumelt sie. Spielen Sie es langsam ab.</translation>
    </message>
    <message>
      <source>A crate of 10 kg is pushed with 20 N more each second. Friction matches the push up to 0.6 m g = 58.9 N, which takes 2.9 s. Then it drops to the 0.4 m g = 39.2 N of sliding, and the crate jumps ahead.</source>
      <translation>Eine Kiste von 10 kg wird mit jede Sekunde 20 N mehr geschoben. Die Reibung hält bis 0,6 m g = 58,9 N dagegen, was 2,9 s dauert. Dann fällt sie auf die 0,4 m g = 39,2 N des Gleitens, und die Kiste ruckt vor.</translation>
    </message>
    <message>
      <source>A cube and a ball glide without friction over twenty separate tiles. No seam trips them: both keep their 3.000 m/s and never hop.</source>
      <translation>Ein Würfel und eine Kugel gleiten ohne Reibung über zwanzig einzelne Fliesen. Keine Fuge lässt sie stolpern: Beide behalten ihre 3,000 m/s und hüpfen nie.</translation>
    </message>
    <message>
      <source>A motor turns a crank of r = 0.3 m at ω = π rad/s, and a rod of 1 m drives the piston. Its stroke is 2r = 0.600 m, and as the crank stands upright it moves at rω = 0.942 m/s. Click the axle for the motor's torque.</source>
      <translation>Ein Motor dreht eine Kurbel von r = 0,3 m mit ω = π rad/s, und ein Pleuel von 1 m treibt den Kolben. Sein Hub ist 2r = 0,600 m, und wenn die Kurbel senkrecht steht, läuft er mit rω = 0,942 m/s. Klicken Sie auf die Achse, um das Drehmoment des Motors zu sehen.</translation>
    </message>
    <message>
      <source>A plate of m = 2 kg and I = 0.0533 kg·m² spins at ω = 40 rad/s, held by a ball joint d = 0.15 m from its centre. It does not fall, but circles the post at Ω = mgd / (Iω) = 1.380 rad/s. Halve its spin, and it nods as it goes.</source>
      <translation>Eine Platte mit m = 2 kg und I = 0,0533 kg·m² dreht sich mit ω = 40 rad/s, gehalten von einem Kugelgelenk im Abstand d = 0,15 m. Sie fällt nicht, sondern umkreist den Pfosten mit Ω = mgd / (Iω) = 1,380 rad/s. Halbieren Sie ihre Drehrate, dann nickt sie dabei.</translation>
    </message>
    <message>
      <source>A pool shot with draw</source>
      <translation>Ein Rückläufer beim Billard</translation>
    </message>
    <message>
      <source>A roundabout, a signalled avenue, a curved road, a one-way lane and a bridge. Cars change lanes for their turns and give way where there is no light. Drag a road, or drop a crate on one.</source>
      <translation>Ein Kreisverkehr, eine Allee mit Ampel, eine Kurve, eine Einbahnstraße und eine Brücke. Die Autos ordnen sich zum Abbiegen ein und gewähren Vorfahrt, wo keine Ampel steht. Ziehen Sie an einer Straße, oder lassen Sie eine Kiste darauf fallen.</translation>
    </message>
    <message>
      <source>A spinning coin</source>
      <translation>Eine kreiselnde Münze</translation>
    </message>
    <message>
      <source>A thrown pebble starts twenty dominoes, 0.1 m thick and 0.5 m apart. All fall, and all but the last few end leaning acos(0.1 / 0.5) ≈ 78° from upright.</source>
      <translation>Ein geworfener Kiesel stößt zwanzig Dominosteine an, 0,1 m dick und 0,5 m voneinander entfernt. Alle fallen, und bis auf die letzten lehnen sie am Ende um acos(0,1 / 0,5) ≈ 78° geneigt.</translation>
    </message>
    <message>
      <source>A tipping can</source>
      <translation>Eine kippende Dose</translation>
    </message>
    <message>
      <source>A tonne on a kilogram</source>
      <translation>Eine Tonne auf einem Kilo</translation>
    </message>
    <message>
      <source>A weightless brick spins about its middle axis, which is unstable, so it flips over again and again. Nothing acts on it: its angular momentum stays fixed, and its energy stays at 80.02 J.</source>
      <translation>Ein schwereloser Ziegel dreht sich um seine mittlere Achse. Sie ist instabil, und so kippt er immer wieder um. Nichts wirkt auf ihn: Sein Drehimpuls bleibt fest, und seine Energie bleibt bei 80,02 J.</translation>
    </message>
    <message>
      <source>Atwood machine</source>
      <translation>Atwoodsche Fallmaschine</translation>
    </message>
    <message>
      <source>Bouncing ball</source>
      <translation>Springender Ball</translation>
    </message>
    <message>
      <source>Cradle on strings</source>
      <translation>Kugelstoßpendel</translation>
    </message>
    <message>
      <source>Crates slide off at 2, 4 and 6 m/s with friction μ = 0.4. Each stops after v² / (2μg), level with its post: 0.510 m, 2.039 m and 4.587 m.</source>
      <translation>Kisten gleiten mit 2, 4 und 6 m/s los, bei der Reibung μ = 0,4. Jede hält nach v² / (2μg), auf der Höhe ihres Pfostens: 0,510 m, 2,039 m und 4,587 m.</translation>
    </message>
    <message>
      <source>District</source>
      <translation>Stadtviertel</translation>
    </message>
    <message>
      <source>Dominoes</source>
      <translation>Dominosteine</translation>
    </message>
    <message>
      <source>Double pendulum</source>
      <translation>Doppelpendel</translation>
    </message>
    <message>
      <source>Driven cart</source>
      <translation>Angetriebener Wagen</translation>
    </message>
    <message>
      <source>Energy</source>
      <translation>Energie</translation>
    </message>
    <message>
      <source>Five balls hang from strings of 1 m, and the first is let go at 30°. It stops dead at the row, and the last one swings up just as high: 1 m × (1 − cos 30°) = 0.134 m. The three between stay where they are.</source>
      <translation>Fünf Kugeln hängen an Fäden von 1 m, und die erste wird bei 30° losgelassen. Sie bleibt an der Reihe stehen, und die letzte schwingt ebenso hoch: 1 m × (1 − cos 30°) = 0,134 m. Die drei dazwischen bleiben, wo sie sind.</translation>
    </message>
    <message>
      <source>Flush tiles</source>
      <translation>Bündige Fliesen</translation>
    </message>
    <message>
      <source>Force</source>
      <translation>Kraft</translation>
    </message>
    <message>
      <source>Free tumble</source>
      <translation>Freies Taumeln</translation>
    </message>
    <message>
      <source>Friction and its limit at 26°</source>
      <translation>Reibung und ihre Grenze bei 26°</translation>
    </message>
    <message>
      <source>From sliding to rolling</source>
      <translation>Vom Gleiten zum Rollen</translation>
    </message>
    <message>
      <source>Gyroscope</source>
      <translation>Kreisel</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Höhe</translation>
    </message>
    <message>
      <source>Height of the centre</source>
      <translation>Höhe des Mittelpunkts</translation>
    </message>
    <message>
      <source>Home-made creatures</source>
      <translation>Selbst gebaute Kreaturen</translation>
    </message>
    <message>
      <source>Lizards, snakes and fish wander and steer around all that they see. The big lizard walks an ellipse instead, and shoves the crates off it. Select an animal to see its scan, or grab one and throw it.</source>
      <translation>Eidechsen, Schlangen und Fische streifen umher und weichen allem aus, was sie sehen. Die große Eidechse läuft stattdessen eine Ellipse und schiebt die Kisten beiseite. Wählen Sie ein Tier aus, um sein Blickfeld zu sehen, oder packen und werfen Sie eines.</translation>
    </message>
    <message>
      <source>Load on the floor</source>
      <translation>Last auf dem Boden</translation>
    </message>
    <message>
      <source>Motor</source>
      <translation>Motor</translation>
    </message>
    <message>
      <source>Newton's cradle</source>
      <translation>Newtons Kugelreihe</translation>
    </message>
    <message>
      <source>Normal force</source>
      <translation>Normalkraft</translation>
    </message>
    <message>
      <source>Over 6 s, a hoist hands a weight of 300 kg to a truss whose bars break at 3000 N. The top bar DF bears the most: the bending moment at the middle over the height of 1.5 m. It breaks when the load reaches 2.1 kN, after 4.2 s. Findings leads there.</source>
      <translation>In 6 s übergibt eine Winde ein Gewicht von 300 kg an ein Fachwerk, dessen Stäbe bei 3000 N brechen. Der obere Stab DF trägt am meisten: das Biegemoment in der Mitte, geteilt durch die Höhe von 1,5 m. Er bricht, wenn die Last 2,1 kN erreicht, nach 4,2 s. „Befunde“ führt dorthin.</translation>
    </message>
    <message>
      <source>Pendulum</source>
      <translation>Pendel</translation>
    </message>
    <message>
      <source>Piston</source>
      <translation>Kolben</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>Position</translation>
    </message>
    <message>
      <source>Press Space. Click a crate or a contact to chart it, or grab one and throw it at the traffic.</source>
      <translation>Drücken Sie die Leertaste. Klicken Sie auf eine Kiste oder einen Kontakt, um das Diagramm zu sehen, oder packen Sie eine Kiste und werfen Sie sie in den Verkehr.</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>Pyramide</translation>
    </message>
    <message>
      <source>Ramp at the friction angle</source>
      <translation>Rampe am Reibungswinkel</translation>
    </message>
    <message>
      <source>Signalled crossing</source>
      <translation>Kreuzung mit Ampel</translation>
    </message>
    <message>
      <source>Slider-crank</source>
      <translation>Schubkurbel</translation>
    </message>
    <message>
      <source>Slip</source>
      <translation>Schlupf</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Spin</source>
      <translation>Drehrate</translation>
    </message>
    <message>
      <source>Spring and resonance</source>
      <translation>Feder und Resonanz</translation>
    </message>
    <message>
      <source>Static friction lets go</source>
      <translation>Die Haftreibung lässt los</translation>
    </message>
    <message>
      <source>Stopping distance</source>
      <translation>Bremsweg</translation>
    </message>
    <message>
      <source>Tension</source>
      <translation>Zugkraft</translation>
    </message>
    <message>
      <source>Terrarium</source>
      <translation>Terrarium</translation>
    </message>
    <message>
      <source>The cue ball is struck low, so it spins backwards as it slides. It hands all its speed to the red ball, which rolls on at 0.74 m/s, but it keeps its spin. The cloth turns 2/7 of that into speed: it comes back at 0.38 m/s.</source>
      <translation>Die weiße Kugel wird tief getroffen und dreht sich im Gleiten rückwärts. Sie gibt ihre ganze Geschwindigkeit an die rote ab, die mit 0,74 m/s weiterrollt, behält aber ihren Drall. Das Tuch macht 2/7 davon zu Geschwindigkeit: Sie kommt mit 0,38 m/s zurück.</translation>
    </message>
    <message>
      <source>The light plans for the cars that it sees coming. Select it, set its control to fixed or density, and compare the delay in the Traffic panel. The arrow keys send more cars.</source>
      <translation>Die Ampel plant für die Autos, die sie kommen sieht. Wählen Sie sie aus, stellen Sie ihre Steuerung auf Festzeit oder Dichte, und vergleichen Sie die Verlustzeit unter „Verkehr“. Die Pfeiltasten schicken weitere Autos.</translation>
    </message>
    <message>
      <source>The rolling race</source>
      <translation>Das Wettrollen</translation>
    </message>
    <message>
      <source>The scorpion is built from nodes, links and limbs: its claws are branches, its paddle is a loop, and its six legs walk in two tripods. The tadpole follows the pointer. Add to them with the node (N), link (L) and limb (K) tools.</source>
      <translation>Der Skorpion besteht aus Knoten, Verbindungen und Gliedmaßen: Seine Scheren sind Äste, sein Paddel ist eine Schleife, und seine sechs Beine laufen in zwei Dreiergruppen. Die Kaulquappe folgt dem Zeiger. Bauen Sie mit den Werkzeugen Knoten (N), Verbindung (L) und Gliedmaße (K) weiter.</translation>
    </message>
    <message>
      <source>Three balls fall h = 2 m, with restitutions e of 0.5, 0.7 and 0.9. Each bounces back to e²h, the top of the post beside it: 0.50 m, 0.98 m and 1.62 m.</source>
      <translation>Drei Bälle fallen h = 2 m tief, mit den Stoßzahlen e = 0,5, 0,7 und 0,9. Jeder springt auf e²h zurück, bis zur Spitze des Pfostens daneben: 0,50 m, 0,98 m und 1,62 m.</translation>
    </message>
    <message>
      <source>Three bodies roll down 20°. Mass and size play no part, only how the mass is spread: the ball gains 5/7 of g sin 20°, 2.397 m/s², the cylinder 2/3, 2.237 m/s², and the hoop 1/2, 1.678 m/s².</source>
      <translation>Drei Körper rollen 20° hinab. Masse und Größe spielen keine Rolle, nur die Verteilung der Masse: Die Kugel gewinnt 5/7 von g sin 20°, 2,397 m/s², der Zylinder 2/3, 2,237 m/s², und der Reifen 1/2, 1,678 m/s².</translation>
    </message>
    <message>
      <source>Three weights of 1 kg hang from springs that are tuned to 1 Hz, with dampers of c = 1 N·s/m. A force of F = 2 N shakes them at 0.5, 1 and 2 Hz. The middle one builds up to an amplitude of F / (cω) = 0.318 m, the others only to 0.067 m and 0.017 m.</source>
      <translation>Drei Gewichte von 1 kg hängen an Federn, die auf 1 Hz abgestimmt sind, mit Dämpfern von c = 1 N·s/m. Eine Kraft von F = 2 N regt sie mit 0,5, 1 und 2 Hz an. Das mittlere schaukelt sich zur Amplitude F / (cω) = 0,318 m auf, die anderen nur zu 0,067 m und 0,017 m.</translation>
    </message>
    <message>
      <source>Tower of twenty</source>
      <translation>Turm aus zwanzig Würfeln</translation>
    </message>
    <message>
      <source>Town</source>
      <translation>Stadt</translation>
    </message>
    <message>
      <source>Truss bridge</source>
      <translation>Fachwerkbrücke</translation>
    </message>
    <message>
      <source>Twenty cubes of 5 kg, stacked carelessly, and never put to sleep. The top stays where it is, and the floor bears 100 kg × g = 981.0 N. Throw something at it.</source>
      <translation>Zwanzig Würfel von 5 kg, achtlos gestapelt und nie in den Schlaf versetzt. Die Spitze bleibt, wo sie ist, und der Boden trägt 100 kg × g = 981,0 N. Werfen Sie etwas dagegen.</translation>
    </message>
    <message>
      <source>Two balls slide off at 3.5 m/s without spin, until friction has them rolling. Whatever the friction, the solid one keeps 5/7 of its speed, 2.500 m/s, and the hollow one 3/5, 2.100 m/s.</source>
      <translation>Zwei Kugeln gleiten mit 3,5 m/s ohne Drehung los, bis die Reibung sie zum Rollen bringt. Bei jeder Reibung behält die volle 5/7 ihres Tempos, 2,500 m/s, und die hohle 3/5, 2,100 m/s.</translation>
    </message>
    <message>
      <source>Two double pendulums start 1 mm apart, and within seconds they have nothing in common. Yet each keeps its energy, and the two together stay at 2 × 1 kg × g × (2.5 m + 3.5 m) = 117.7 J.</source>
      <translation>Zwei Doppelpendel starten 1 mm voneinander entfernt, und nach Sekunden haben sie nichts mehr gemein. Doch jedes behält seine Energie, und beide zusammen bleiben bei 2 × 1 kg × g × (2,5 m + 3,5 m) = 117,7 J.</translation>
    </message>
    <message>
      <source>Two motors of 0.6 N·m push a cart of 10 kg with 8 N. Each of its four wheels of 1 kg must spin up too, and so counts 7/5. It gains speed at 8 N / 15.6 kg = 0.513 m/s², until the motors reach 10 rad/s at 1.500 m/s.</source>
      <translation>Zwei Motoren von 0,6 N·m schieben einen Wagen von 10 kg mit 8 N. Jedes seiner vier Räder von 1 kg muss auch in Drehung kommen und zählt daher 7/5. Er beschleunigt mit 8 N / 15,6 kg = 0,513 m/s², bis die Motoren bei 1,500 m/s ihre 10 rad/s erreichen.</translation>
    </message>
    <message>
      <source>Upward velocity</source>
      <translation>Geschwindigkeit nach oben</translation>
    </message>
    <message>
      <source>Velocity</source>
      <translation>Geschwindigkeit</translation>
    </message>
    <message>
      <source>Weights of 1.1 kg and 1 kg hang from one cord. They gain speed at g (m₁ − m₂) / (m₁ + m₂) = 0.467 m/s² until the heavy one lands. Click the cord: it bears 2 m₁m₂ g / (m₁ + m₂) = 10.28 N.</source>
      <translation>Gewichte von 1,1 kg und 1 kg hängen an einer Schnur. Sie beschleunigen mit g (m₁ − m₂) / (m₁ + m₂) = 0,467 m/s², bis das schwere aufsetzt. Klicken Sie auf die Schnur: Sie trägt 2 m₁m₂ g / (m₁ + m₂) = 10,28 N.</translation>
    </message>
    <message>
      <source>With μ = 0.5 the friction angle is atan μ = 26.57°. The crate on the 26° ramp stays put. The one on the 27° ramp gains speed at g (sin θ − μ cos θ) = 0.0833 m/s².</source>
      <translation>Bei μ = 0,5 ist der Reibungswinkel atan μ = 26,57°. Die Kiste auf der Rampe mit 26° bleibt liegen. Die auf der Rampe mit 27° beschleunigt mit g (sin θ − μ cos θ) = 0,0833 m/s².</translation>
    </message>
    <message>
      <source>Wrecking ball</source>
      <translation>Abrissbirne</translation>
    </message>
  </context>
  <context>
    <name>jostle::BodySection</name>
    <message>
      <source>Angle</source>
      <translation>Winkel</translation>
    </message>
    <message>
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
    <message>
      <source>Mass</source>
      <translation>Masse</translation>
    </message>
    <message>
      <source>Material</source>
      <translation>Material</translation>
    </message>
    <message>
      <source>Sets the density, the friction and the restitution.</source>
      <translation>Setzt Dichte, Reibung und Stoßzahl.</translation>
    </message>
    <message>
      <source>own values</source>
      <translation>eigene Werte</translation>
    </message>
  </context>
  <context>
    <name>jostle::CanvasView</name>
    <message>
      <source>Canvas</source>
      <translation>Zeichenfläche</translation>
    </message>
    <message>
      <source>Drag a body here from the palette,
and then a hinge, a rope or a spring onto it.</source>
      <translation>Ziehen Sie einen Körper aus der Palette hierher,
dann ein Scharnier, ein Seil oder eine Feder darauf.</translation>
    </message>
    <message>
      <source>Drag something here from the palette,
or press W to draw a wall and D to draw a road.</source>
      <translation>Ziehen Sie etwas aus der Palette hierher,
oder drücken Sie W für eine Wand und D für eine Straße.</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Ebenen</translation>
    </message>
    <message>
      <source>The scene. The arrow keys move the selection.</source>
      <translation>Die Szene. Die Pfeiltasten verschieben die Auswahl.</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>asleep</source>
      <translation>ruht</translation>
    </message>
    <message>
      <source>friction</source>
      <translation>Reibung</translation>
    </message>
    <message>
      <source>impact</source>
      <translation>Stoß</translation>
    </message>
    <message>
      <source>normal</source>
      <translation>normal</translation>
    </message>
    <message>
      <source>normal %1, friction %2</source>
      <translation>normal %1, Reibung %2</translation>
    </message>
    <message>
      <source>slip</source>
      <translation>gleitet</translation>
    </message>
    <message>
      <source>stick</source>
      <translation>haftet</translation>
    </message>
  </context>
  <context>
    <name>jostle::ChartEdits</name>
    <message>
      <source>Add measurements</source>
      <translation>Messwerte hinzufügen</translation>
    </message>
    <message>
      <source>Add to chart</source>
      <translation>Zum Diagramm hinzufügen</translation>
    </message>
    <message>
      <source>Change horizontal axis</source>
      <translation>Waagrechte Achse ändern</translation>
    </message>
    <message>
      <source>Remove chart</source>
      <translation>Diagramm entfernen</translation>
    </message>
    <message>
      <source>Remove from chart</source>
      <translation>Aus dem Diagramm entfernen</translation>
    </message>
    <message>
      <source>Rename chart</source>
      <translation>Diagramm umbenennen</translation>
    </message>
  </context>
  <context>
    <name>jostle::Commands</name>
    <message>
      <source>&amp;About Jostle</source>
      <translation>Ü&amp;ber Jostle</translation>
    </message>
    <message>
      <source>&amp;Close Window</source>
      <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>&amp;Importieren …</translation>
    </message>
    <message>
      <source>&amp;Keyboard Shortcuts</source>
      <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>&amp;Handbuch</translation>
    </message>
    <message>
      <source>&amp;New Scene</source>
      <translation>&amp;Neue Szene</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>&amp;Redo %1</source>
      <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
      <source>&amp;Reset Layout</source>
      <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Speichern</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;Undo %1</source>
      <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
      <source>A workbench for things that bump into each other.</source>
      <translation>Eine Werkbank für Dinge, die aneinanderstoßen.</translation>
    </message>
    <message>
      <source>About Jostle</source>
      <translation>Über Jostle</translation>
    </message>
    <message>
      <source>Bring in a SUMO network, a street map, a mesh or a picture to trace</source>
      <translation>Ein SUMO-Netz, eine Straßenkarte, ein Polygonnetz oder ein Bild zum Nachzeichnen einlesen</translation>
    </message>
    <message>
      <source>Export &amp;Picture…</source>
      <translation>Bil&amp;d exportieren …</translation>
    </message>
    <message>
      <source>Export &amp;Video…</source>
      <translation>&amp;Video exportieren …</translation>
    </message>
    <message>
      <source>Export Picture</source>
      <translation>Bild exportieren</translation>
    </message>
    <message>
      <source>F&amp;ull Screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>Free software under the GNU General Public License, version 3 or later. Built with Qt %1.</source>
      <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer. Erstellt mit Qt %1.</translation>
    </message>
    <message>
      <source>Make the edit again</source>
      <translation>Führt die Änderung erneut aus</translation>
    </message>
    <message>
      <source>New &amp;Flat Scene</source>
      <translation>Neue ebene Szene (&amp;2D)</translation>
    </message>
    <message>
      <source>New &amp;Window</source>
      <translation>Neues F&amp;enster</translation>
    </message>
    <message>
      <source>Open a scene or a recording</source>
      <translation>Öffnet eine Szene oder eine Aufzeichnung</translation>
    </message>
    <message>
      <source>PNG pictures</source>
      <translation>PNG-Bilder</translation>
    </message>
    <message>
      <source>Play the scene first. The video is made from its recording.</source>
      <translation>Spielen Sie die Szene zuerst ab. Das Video entsteht aus ihrer Aufzeichnung.</translation>
    </message>
    <message>
      <source>Put every panel back in its place</source>
      <translation>Setzt jeden Bereich an seinen Platz zurück</translation>
    </message>
    <message>
      <source>Read the tutorials and the reference</source>
      <translation>Die Anleitungen und die Referenz lesen</translation>
    </message>
    <message>
      <source>SVG drawings</source>
      <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
      <source>Save a part of the run as MP4, GIF or numbered pictures</source>
      <translation>Einen Teil des Laufs als MP4, GIF oder nummerierte Bilder speichern</translation>
    </message>
    <message>
      <source>Save the scene as you built it, also during a run</source>
      <translation>Speichert die Szene, wie Sie sie gebaut haben, auch während eines Laufs</translation>
    </message>
    <message>
      <source>Save the scene in another file</source>
      <translation>Speichert die Szene in einer anderen Datei</translation>
    </message>
    <message>
      <source>Save what the canvas shows as PNG or SVG</source>
      <translation>Speichert, was die Zeichenfläche zeigt, als PNG oder SVG</translation>
    </message>
    <message>
      <source>Show the examples and the recent files</source>
      <translation>Zeigt die Beispiele und die zuletzt benutzten Dateien</translation>
    </message>
    <message>
      <source>Start &amp;Page</source>
      <translation>&amp;Startseite</translation>
    </message>
    <message>
      <source>Start with an empty floor</source>
      <translation>Beginnt mit einem leeren Boden</translation>
    </message>
    <message>
      <source>Start with an upright plane that all bodies keep to</source>
      <translation>Mit einer senkrechten Ebene beginnen, in der alle Körper bleiben</translation>
    </message>
    <message>
      <source>Take back the last edit</source>
      <translation>Nimmt die letzte Änderung zurück</translation>
    </message>
    <message>
      <source>The German translation was made by a language model.</source>
      <translation>Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
      <source>Work on a second scene</source>
      <translation>Zum Arbeiten an einer zweiten Szene</translation>
    </message>
  </context>
  <context>
    <name>jostle::CompareDialog</name>
    <message>
      <source>&amp;Duration</source>
      <translation>&amp;Dauer</translation>
    </message>
    <message>
      <source>&amp;Seeds</source>
      <translation>&amp;Startwerte</translation>
    </message>
    <message>
      <source>Change the control</source>
      <translation>Regelung ändern</translation>
    </message>
    <message>
      <source>Compare Controls</source>
      <translation>Regelungen vergleichen</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Vergleich läuft …</translation>
    </message>
    <message>
      <source>Control</source>
      <translation>Regelung</translation>
    </message>
    <message>
      <source>Delay</source>
      <translation>Verlustzeit</translation>
    </message>
    <message>
      <source>Delay (s)</source>
      <translation>Verlustzeit (s)</translation>
    </message>
    <message>
      <source>Each control gets the same demand. The boxes show each approach's mean delay over the seeds.</source>
      <translation>Jede Regelung erhält dieselbe Nachfrage. Die Kästen zeigen die mittlere Verlustzeit jeder Zufahrt über die Startwerte.</translation>
    </message>
    <message>
      <source>Least delay: %1.</source>
      <translation>Geringste Verlustzeit: %1.</translation>
    </message>
    <message>
      <source>No vehicle passed. Give the junction sources, flows or counts.</source>
      <translation>Kein Fahrzeug kam vorbei. Geben Sie der Kreuzung Quellen, Ströme oder Verkehrsstärken.</translation>
    </message>
    <message>
      <source>Press Run.</source>
      <translation>Drücken Sie Starten.</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Use This Control</source>
      <translation>Diese Regelung verwenden</translation>
    </message>
    <message>
      <source>Vehicles an hour</source>
      <translation>Fahrzeuge je Stunde</translation>
    </message>
  </context>
  <context>
    <name>jostle::ConePlot</name>
    <message>
      <source>%1, %2% of limit
μλn = %3</source>
      <translation>%1, %2 % der Grenze
μλn = %3</translation>
    </message>
    <message>
      <source>%1, with no grip
μλn = 0</source>
      <translation>%1, ohne Halt
μλn = 0</translation>
    </message>
    <message>
      <source>Export as %1…</source>
      <translation>Als %1 exportieren …</translation>
    </message>
    <message>
      <source>Friction as a share of its limit μλn. Inside the circle the contact sticks; on it, it slips.</source>
      <translation>Die Reibung als Anteil ihrer Grenze μλn. Im Kreis haftet der Kontakt, auf ihm gleitet er.</translation>
    </message>
    <message>
      <source>Friction cone</source>
      <translation>Reibungskegel</translation>
    </message>
    <message>
      <source>Not touching</source>
      <translation>Keine Berührung</translation>
    </message>
    <message>
      <source>rolling %1</source>
      <translation>Rollen %1</translation>
    </message>
    <message>
      <source>spinning %1</source>
      <translation>Bohren %1</translation>
    </message>
  </context>
  <context>
    <name>jostle::ContactTable</name>
    <message>
      <source>Any state</source>
      <translation>Jeder Zustand</translation>
    </message>
    <message>
      <source>Contacts</source>
      <translation>Kontakte</translation>
    </message>
    <message>
      <source>Contacts at the cursor</source>
      <translation>Kontakte an der Zeitmarke</translation>
    </message>
    <message>
      <source>Depth (mm)</source>
      <translation>Tiefe (mm)</translation>
    </message>
    <message>
      <source>Filter by name</source>
      <translation>Nach Namen filtern</translation>
    </message>
    <message>
      <source>No contact passes the filter.</source>
      <translation>Kein Kontakt passt zum Filter.</translation>
    </message>
    <message>
      <source>Nothing touches at this step.</source>
      <translation>In diesem Schritt berührt sich nichts.</translation>
    </message>
    <message>
      <source>Only contacts in this state</source>
      <translation>Nur Kontakte in diesem Zustand</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>Points at step %1: %2 of %3</source>
      <translation>Punkte in Schritt %1: %2 von %3</translation>
    </message>
    <message>
      <source>Press Play. The contacts of the step at the cursor are listed here.</source>
      <translation>Starten Sie den Lauf. Hier stehen dann die Kontakte des Schritts an der Zeitmarke.</translation>
    </message>
    <message>
      <source>Slip (m/s)</source>
      <translation>Gleiten (m/s)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Step 0 is the scene as drawn. Contacts act from step 1 on.</source>
      <translation>Schritt 0 ist die Szene, wie sie gezeichnet ist. Kontakte wirken ab Schritt 1.</translation>
    </message>
    <message>
      <source>Torque (N·m)</source>
      <translation>Moment (N·m)</translation>
    </message>
    <message>
      <source>Work n (J)</source>
      <translation>Arbeit n (J)</translation>
    </message>
    <message>
      <source>Work t (J)</source>
      <translation>Arbeit t (J)</translation>
    </message>
  </context>
  <context>
    <name>jostle::CreatureTool</name>
    <message>
      <source>Join creatures</source>
      <translation>Kreaturen vereinen</translation>
    </message>
    <message>
      <source>Link nodes</source>
      <translation>Knoten verbinden</translation>
    </message>
  </context>
  <context>
    <name>jostle::CustomCharts</name>
    <message>
      <source>&amp;Add Curve…</source>
      <translation>Kurve &amp;hinzufügen…</translation>
    </message>
    <message>
      <source>&amp;Fit…</source>
      <translation>An&amp;passen…</translation>
    </message>
    <message>
      <source>&amp;Horizontal Axis</source>
      <translation>Waagrechte &amp;Achse</translation>
    </message>
    <message>
      <source>&amp;Remove Chart</source>
      <translation>Diagramm &amp;entfernen</translation>
    </message>
    <message>
      <source>Add &amp;Measurements…</source>
      <translation>&amp;Messwerte hinzufügen…</translation>
    </message>
    <message>
      <source>Add C&amp;hart…</source>
      <translation>Dia&amp;gramm hinzufügen…</translation>
    </message>
    <message>
      <source>Add Curve</source>
      <translation>Kurve hinzufügen</translation>
    </message>
    <message>
      <source>Add Meas&amp;urements…</source>
      <translation>&amp;Messwerte hinzufügen…</translation>
    </message>
    <message>
      <source>Choose a series, or type a part of its name.</source>
      <translation>Wählen Sie eine Reihe, oder tippen Sie einen Teil ihres Namens.</translation>
    </message>
    <message>
      <source>Choose any series of the run</source>
      <translation>Eine beliebige Reihe des Laufs wählen</translation>
    </message>
    <message>
      <source>Drag a quantity here from the inspector.</source>
      <translation>Ziehen Sie eine Größe aus den Eigenschaften hierher.</translation>
    </message>
    <message>
      <source>Drag the name of any number from the inspector to here, to chart it, or drop a CSV file of measurements. Your charts are saved with the scene.</source>
      <translation>Ziehen Sie den Namen einer Zahl aus dem Inspektor hierher, um sie darzustellen, oder legen Sie eine CSV-Datei mit Messwerten ab. Ihre Diagramme werden mit der Szene gespeichert.</translation>
    </message>
    <message>
      <source>Drop here for a new chart</source>
      <translation>Hier ablegen für ein neues Diagramm</translation>
    </message>
    <message>
      <source>Find the values with which the run matches the measurements</source>
      <translation>Die Werte finden, mit denen der Lauf zu den Messwerten passt</translation>
    </message>
    <message>
      <source>Give the chart a title</source>
      <translation>Gibt dem Diagramm einen Titel</translation>
    </message>
    <message>
      <source>Lay a CSV file over the run</source>
      <translation>Eine CSV-Datei über den Lauf legen</translation>
    </message>
    <message>
      <source>Lay a CSV file over this chart</source>
      <translation>Eine CSV-Datei über dieses Diagramm legen</translation>
    </message>
    <message>
      <source>No values so far.</source>
      <translation>Bisher keine Werte.</translation>
    </message>
    <message>
      <source>Plot a measure of the run against a property</source>
      <translation>Eine Kenngröße des Laufs über einer Eigenschaft auftragen</translation>
    </message>
    <message>
      <source>Press Play to fill this chart.</source>
      <translation>Starten Sie den Lauf, um dieses Diagramm zu füllen.</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>&amp;Umbenennen …</translation>
    </message>
    <message>
      <source>Remove &amp;Curve</source>
      <translation>&amp;Kurve entfernen</translation>
    </message>
    <message>
      <source>Rename chart</source>
      <translation>Diagramm umbenennen</translation>
    </message>
    <message>
      <source>S&amp;weep…</source>
      <translation>Parameterst&amp;udie…</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Reihe</translation>
    </message>
    <message>
      <source>Take the chart out of the scene</source>
      <translation>Nimmt das Diagramm aus der Szene</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Title:</source>
      <translation>Titel:</translation>
    </message>
    <message>
      <source>Your charts</source>
      <translation>Ihre Diagramme</translation>
    </message>
  </context>
  <context>
    <name>jostle::DocumentFile</name>
    <message>
      <source>Untitled</source>
      <translation>Unbenannt</translation>
    </message>
  </context>
  <context>
    <name>jostle::EditCommands</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Löschen</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <source>&amp;Paste Here</source>
      <translation>Hier &amp;einfügen</translation>
    </message>
    <message>
      <source>&amp;Split</source>
      <translation>Zer&amp;legen</translation>
    </message>
    <message>
      <source>A&amp;rray…</source>
      <translation>&amp;Vervielfachen …</translation>
    </message>
    <message>
      <source>Add Playground</source>
      <translation>Spielfeld hinzufügen</translation>
    </message>
    <message>
      <source>Add Turn Pocket from Here</source>
      <translation>Abbiegestreifen ab hier anfügen</translation>
    </message>
    <message>
      <source>Add a playground</source>
      <translation>Spielfeld hinzufügen</translation>
    </message>
    <message>
      <source>Add a turn pocket to %1</source>
      <translation>Abbiegestreifen an %1 anfügen</translation>
    </message>
    <message>
      <source>Com&amp;bine</source>
      <translation>Ver&amp;binden</translation>
    </message>
    <message>
      <source>Combine %1</source>
      <translation>%1 verbinden</translation>
    </message>
    <message>
      <source>Copies the selection to the clipboard.</source>
      <translation>Kopiert die Auswahl in die Zwischenablage.</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>A&amp;usschneiden</translation>
    </message>
    <message>
      <source>Cut %1</source>
      <translation>%1 ausschneiden</translation>
    </message>
    <message>
      <source>D&amp;uplicate</source>
      <translation>&amp;Duplizieren</translation>
    </message>
    <message>
      <source>Delete %1</source>
      <translation>%1 löschen</translation>
    </message>
    <message>
      <source>Delete Point</source>
      <translation>Punkt löschen</translation>
    </message>
    <message>
      <source>Delete a node</source>
      <translation>Knoten löschen</translation>
    </message>
    <message>
      <source>Deletes the selection, or the point under the pointer.</source>
      <translation>Löscht die Auswahl oder den Punkt unter dem Mauszeiger.</translation>
    </message>
    <message>
      <source>Duplicate %1</source>
      <translation>%1 duplizieren</translation>
    </message>
    <message>
      <source>Edit Points</source>
      <translation>Punkte bearbeiten</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Hide %1</source>
      <translation>%1 ausblenden</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>Sperren</translation>
    </message>
    <message>
      <source>Lock %1</source>
      <translation>%1 sperren</translation>
    </message>
    <message>
      <source>Makes a body of each part of a compound.</source>
      <translation>Macht aus jedem Teil eines Verbunds einen Körper.</translation>
    </message>
    <message>
      <source>Makes one body of the selected bodies.</source>
      <translation>Macht aus den gewählten Körpern einen einzigen.</translation>
    </message>
    <message>
      <source>Moves the selection to the clipboard.</source>
      <translation>Verschiebt die Auswahl in die Zwischenablage.</translation>
    </message>
    <message>
      <source>Nudge %1</source>
      <translation>%1 verrücken</translation>
    </message>
    <message>
      <source>Paste %1</source>
      <translation>%1 einfügen</translation>
    </message>
    <message>
      <source>Puts a copy beside the selection.</source>
      <translation>Legt eine Kopie neben die Auswahl.</translation>
    </message>
    <message>
      <source>Puts what was copied under the pointer, from this window or another.</source>
      <translation>Setzt das Kopierte unter den Mauszeiger, aus diesem oder einem anderen Fenster.</translation>
    </message>
    <message>
      <source>Remove Playground</source>
      <translation>Spielfeld entfernen</translation>
    </message>
    <message>
      <source>Remove the playground</source>
      <translation>Spielfeld entfernen</translation>
    </message>
    <message>
      <source>Repeats the selection in rows, stacks or a pyramid.</source>
      <translation>Wiederholt die Auswahl in Reihen, Stapeln oder als Pyramide.</translation>
    </message>
    <message>
      <source>Rests the selected bodies on what is below them.</source>
      <translation>Setzt die ausgewählten Körper auf das, was unter ihnen liegt.</translation>
    </message>
    <message>
      <source>Select &amp;All</source>
      <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
      <source>Selects all that is neither hidden nor locked.</source>
      <translation>Wählt alles aus, was weder ausgeblendet noch gesperrt ist.</translation>
    </message>
    <message>
      <source>Set Do&amp;wn</source>
      <translation>A&amp;bsetzen</translation>
    </message>
    <message>
      <source>Set down %1</source>
      <translation>%1 absetzen</translation>
    </message>
    <message>
      <source>Split %1</source>
      <translation>%1 teilen</translation>
    </message>
    <message>
      <source>Split Road Here</source>
      <translation>Straße hier teilen</translation>
    </message>
    <message>
      <source>Turn %1</source>
      <translation>%1 drehen</translation>
    </message>
    <message>
      <source>Turn &amp;Left</source>
      <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
      <source>Turn Ri&amp;ght</source>
      <translation>Nach re&amp;chts drehen</translation>
    </message>
    <message>
      <source>Turns the selection anticlockwise by 15°.</source>
      <translation>Dreht die Auswahl um 15° gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
      <source>Turns the selection clockwise by 15°.</source>
      <translation>Dreht die Auswahl um 15° im Uhrzeigersinn.</translation>
    </message>
  </context>
  <context>
    <name>jostle::EnergyView</name>
    <message>
      <source>Added since the start</source>
      <translation>Seit Beginn zugeführt</translation>
    </message>
    <message>
      <source>Energy</source>
      <translation>Energie</translation>
    </message>
    <message>
      <source>Energy of %1</source>
      <translation>Energie von %1</translation>
    </message>
    <message>
      <source>Ledger</source>
      <translation>Bilanz</translation>
    </message>
    <message>
      <source>Nothing that is selected can move.</source>
      <translation>Nichts in der Auswahl kann sich bewegen.</translation>
    </message>
    <message>
      <source>Press Play to see where the energy goes.</source>
      <translation>Starten Sie den Lauf, um zu sehen, wohin die Energie geht.</translation>
    </message>
    <message>
      <source>Scene</source>
      <translation>Szene</translation>
    </message>
    <message>
      <source>Select a body, a creature or a car to see its energy.</source>
      <translation>Wählen Sie einen Körper, eine Kreatur oder ein Auto, um die Energie zu sehen.</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Auswahl</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>Was gezeigt wird</translation>
    </message>
  </context>
  <context>
    <name>jostle::Exporting</name>
    <message>
      <source>%1 picture</source>
      <translation>%1-Bild</translation>
    </message>
    <message>
      <source>Export picture</source>
      <translation>Bild exportieren</translation>
    </message>
    <message>
      <source>Nothing was written</source>
      <translation>Es wurde nichts geschrieben</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>Diagramm</translation>
    </message>
  </context>
  <context>
    <name>jostle::FieldEditor</name>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <source>Coral</source>
      <translation>Koralle</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>Ohne Angabe</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>Orange</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>Andere …</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Türkis</translation>
    </message>
    <message>
      <source>The world</source>
      <translation>Die Welt</translation>
    </message>
    <message>
      <source>Violet</source>
      <translation>Violett</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <source>mixed</source>
      <translation>gemischt</translation>
    </message>
    <message>
      <source>not set</source>
      <translation>ohne</translation>
    </message>
  </context>
  <context>
    <name>jostle::FieldRow</name>
    <message>
      <source>At least %1.</source>
      <translation>Mindestens %1.</translation>
    </message>
    <message>
      <source>Drag the label to a chart to plot it, or right-click it for a slider.</source>
      <translation>Ziehen Sie die Beschriftung auf ein Diagramm, oder klicken Sie mit rechts für einen Regler.</translation>
    </message>
    <message>
      <source>From %1 to %2.</source>
      <translation>Von %1 bis %2.</translation>
    </message>
  </context>
  <context>
    <name>jostle::FindingsList</name>
    <message>
      <source>All kinds</source>
      <translation>Alle Arten</translation>
    </message>
    <message>
      <source>At</source>
      <translation>Bei</translation>
    </message>
    <message>
      <source>Break</source>
      <translation>Bruch</translation>
    </message>
    <message>
      <source>Crash</source>
      <translation>Unfall</translation>
    </message>
    <message>
      <source>Deep overlap</source>
      <translation>Tiefe Überlappung</translation>
    </message>
    <message>
      <source>Energy gain</source>
      <translation>Energiegewinn</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Impact</source>
      <translation>Stoß</translation>
    </message>
    <message>
      <source>Jammed</source>
      <translation>Verklemmt</translation>
    </message>
    <message>
      <source>Not converged</source>
      <translation>Nicht konvergiert</translation>
    </message>
    <message>
      <source>Nothing stands out so far.</source>
      <translation>Bisher fällt nichts auf.</translation>
    </message>
    <message>
      <source>Only findings of this kind</source>
      <translation>Nur Befunde dieser Art</translation>
    </message>
    <message>
      <source>Over-constrained</source>
      <translation>Überbestimmt</translation>
    </message>
    <message>
      <source>Press Play. The hardest impacts, crashes, broken and jammed joints, energy gains, deep overlaps and unconverged steps are listed here.</source>
      <translation>Starten Sie den Lauf. Hier stehen dann die härtesten Stöße, Unfälle, gebrochene und verklemmte Gelenke, Energiegewinne, tiefe Überlappungen und nicht konvergierte Schritte.</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Starts to slip</source>
      <translation>Beginnt zu rutschen</translation>
    </message>
    <message>
      <source>Starts to tip or roll</source>
      <translation>Beginnt zu kippen oder zu rollen</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <source>The largest of each kind. Click one to go there.</source>
      <translation>Die größten jeder Art. Ein Klick führt dorthin.</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>Wo</translation>
    </message>
  </context>
  <context>
    <name>jostle::FitDialog</name>
    <message>
      <source>Apply</source>
      <translation>Übernehmen</translation>
    </message>
    <message>
      <source>Choose the properties that are unknown. Jostle searches their ranges for the values with which the run comes nearest to the measurements.</source>
      <translation>Wählen Sie die unbekannten Eigenschaften. Jostle sucht in ihren Bereichen die Werte, mit denen der Lauf den Messwerten am nächsten kommt.</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Anpassen</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Suche läuft…</translation>
    </message>
    <message>
      <source>The misfit is %1, as a root mean square.</source>
      <translation>Die Abweichung beträgt %1, als quadratisches Mittel.</translation>
    </message>
  </context>
  <context>
    <name>jostle::ImpulseView</name>
    <message>
      <source>%1, all its contacts</source>
      <translation>%1, alle Kontakte</translation>
    </message>
    <message>
      <source>&amp;Pin</source>
      <translation>&amp;Anheften</translation>
    </message>
    <message>
      <source>&amp;Unpin All</source>
      <translation>Alle &amp;lösen</translation>
    </message>
    <message>
      <source>All contacts. Click one to chart it.</source>
      <translation>Alle Kontakte. Ein Klick wählt einen.</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Körper</translation>
    </message>
    <message>
      <source>Depth, slip</source>
      <translation>Tiefe, Gleiten</translation>
    </message>
    <message>
      <source>Force</source>
      <translation>Kraft</translation>
    </message>
    <message>
      <source>Impulse</source>
      <translation>Impuls</translation>
    </message>
    <message>
      <source>Impulses</source>
      <translation>Impulse</translation>
    </message>
    <message>
      <source>It has borne nothing so far.</source>
      <translation>Bisher hat es nichts getragen.</translation>
    </message>
    <message>
      <source>Keep these curves while you pick another contact</source>
      <translation>Behält diese Kurven, während Sie einen anderen Kontakt wählen</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>Bewegung</translation>
    </message>
    <message>
      <source>Nothing has touched so far.</source>
      <translation>Bisher hat sich nichts berührt.</translation>
    </message>
    <message>
      <source>Nothing has touched so far. Click a joint to see its force.</source>
      <translation>Bisher hat sich nichts berührt. Klicken Sie auf ein Gelenk, um seine Kraft zu sehen.</translation>
    </message>
    <message>
      <source>Pair</source>
      <translation>Paar</translation>
    </message>
    <message>
      <source>Pinned contacts</source>
      <translation>Angeheftete Kontakte</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>Press Play to see what it bears.</source>
      <translation>Starten Sie den Lauf, um zu sehen, was es trägt.</translation>
    </message>
    <message>
      <source>Press Play, then click a contact, a body or a joint to see what it bears.</source>
      <translation>Starten Sie den Lauf und klicken Sie auf einen Kontakt, einen Körper oder ein Gelenk, um die Last zu sehen.</translation>
    </message>
    <message>
      <source>Take the pinned contacts off the chart</source>
      <translation>Nimmt die angehefteten Kontakte aus dem Diagramm</translation>
    </message>
    <message>
      <source>Torque</source>
      <translation>Drehmoment</translation>
    </message>
    <message>
      <source>What to add up</source>
      <translation>Was summiert wird</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>Was gezeigt wird</translation>
    </message>
    <message>
      <source>Work</source>
      <translation>Arbeit</translation>
    </message>
  </context>
  <context>
    <name>jostle::InspectorPanel</name>
    <message>
      <source>%1 and %2</source>
      <translation>%1 und %2</translation>
    </message>
    <message>
      <source>%1 items</source>
      <translation>%1 Objekte</translation>
    </message>
    <message>
      <source>Go up</source>
      <translation>Eine Ebene höher</translation>
    </message>
    <message>
      <source>Junction</source>
      <translation>Kreuzung</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Scene</source>
      <translation>Szene</translation>
    </message>
    <message>
      <source>Select an item to edit it.</source>
      <translation>Wählen Sie ein Objekt aus, um es zu bearbeiten.</translation>
    </message>
    <message>
      <source>Show advanced settings</source>
      <translation>Erweiterte Einstellungen zeigen</translation>
    </message>
    <message>
      <source>Show the scene's settings</source>
      <translation>Einstellungen der Szene zeigen</translation>
    </message>
    <message>
      <source>Show the whole creature</source>
      <translation>Die ganze Kreatur zeigen</translation>
    </message>
    <message>
      <source>These items have no property in common.</source>
      <translation>Diese Objekte haben keine gemeinsame Eigenschaft.</translation>
    </message>
    <message>
      <source>This belongs to the run, so it has nothing to edit. Its values are shown below while it exists.</source>
      <translation>Dies gehört zum Lauf und lässt sich nicht bearbeiten. Solange es besteht, stehen unten seine Werte.</translation>
    </message>
    <message>
      <source>Zoom in, and drag from the end of a lane to connect it. Click the junction again for its road.</source>
      <translation>Zoomen Sie heran und ziehen Sie vom Ende eines Fahrstreifens, um ihn zu verbinden. Ein weiterer Klick wählt die Straße.</translation>
    </message>
  </context>
  <context>
    <name>jostle::ItemWords</name>
    <message>
      <source>Another item is already called “%1”.</source>
      <translation>Ein anderes Objekt heißt schon „%1“.</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
  </context>
  <context>
    <name>jostle::JunctionResults</name>
    <message>
      <source>95% queue (m)</source>
      <translation>95-%-Stau (m)</translation>
    </message>
    <message>
      <source>Click a junction to see its delays and queues.</source>
      <translation>Klicken Sie auf eine Kreuzung, um Verlustzeiten und Staus zu sehen.</translation>
    </message>
    <message>
      <source>Delay (s)</source>
      <translation>Verlustzeit (s)</translation>
    </message>
    <message>
      <source>Delay and stops are means for each vehicle. The level of service is by the Highway Capacity Manual's bands.</source>
      <translation>Verlustzeit und Halte sind Mittel je Fahrzeug. Die Qualitätsstufe folgt den Grenzen des Highway Capacity Manual.</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <source>Longest queue (m)</source>
      <translation>Längster Stau (m)</translation>
    </message>
    <message>
      <source>Press Play to count what passes this junction.</source>
      <translation>Spielen Sie ab, um zu zählen, was diese Kreuzung passiert.</translation>
    </message>
    <message>
      <source>Results of the junction</source>
      <translation>Ergebnisse der Kreuzung</translation>
    </message>
    <message>
      <source>Stops</source>
      <translation>Halte</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Richtung</translation>
    </message>
    <message>
      <source>Vehicles</source>
      <translation>Fahrzeuge</translation>
    </message>
    <message>
      <source>all</source>
      <translation>alle</translation>
    </message>
  </context>
  <context>
    <name>jostle::JunctionSection</name>
    <message>
      <source>%1 is allowed</source>
      <translation>%1 ist erlaubt</translation>
    </message>
    <message>
      <source>Allow a turn</source>
      <translation>Abbiegen erlauben</translation>
    </message>
    <message>
      <source>Ban a turn</source>
      <translation>Abbiegen verbieten</translation>
    </message>
    <message>
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
    <message>
      <source>Control</source>
      <translation>Regelung</translation>
    </message>
    <message>
      <source>Cycle: %1</source>
      <translation>Umlauf: %1</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>Links</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <source>Straight</source>
      <translation>Geradeaus</translation>
    </message>
    <message>
      <source>Takes the cycle and the greens from the turning counts, by Webster's formula.</source>
      <translation>Berechnet Umlauf und Grünzeiten aus den Verkehrsstärken, nach Websters Formel.</translation>
    </message>
    <message>
      <source>Time the light</source>
      <translation>Ampel bemessen</translation>
    </message>
    <message>
      <source>Vehicles an hour. A turn without its tick is banned.</source>
      <translation>Fahrzeuge je Stunde. Eine Richtung ohne Häkchen ist verboten.</translation>
    </message>
    <message>
      <source>Webster's Timing</source>
      <translation>Zeiten nach Webster</translation>
    </message>
  </context>
  <context>
    <name>jostle::KeptCreatures</name>
    <message>
      <source>A creature of your own.</source>
      <translation>Eine eigene Kreatur.</translation>
    </message>
  </context>
  <context>
    <name>jostle::Legend</name>
    <message>
      <source>at %1</source>
      <translation>bei %1</translation>
    </message>
    <message>
      <source>at %1 (reference)</source>
      <translation>bei %1 (Referenz)</translation>
    </message>
  </context>
  <context>
    <name>jostle::ListEditor</name>
    <message>
      <source>Add an entry</source>
      <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
      <source>Remove the current entry</source>
      <translation>Aktuellen Eintrag entfernen</translation>
    </message>
  </context>
  <context>
    <name>jostle::ListModel</name>
    <message>
      <source>Time (s)</source>
      <translation>Zeit (s)</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
  </context>
  <context>
    <name>jostle::LiveValues</name>
    <message>
      <source>Drag a line to a chart to plot it</source>
      <translation>Ziehen Sie eine Zeile in ein Diagramm, um sie darzustellen</translation>
    </message>
    <message>
      <source>Drag to a chart</source>
      <translation>Ins Diagramm ziehen</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Jetzt</translation>
    </message>
    <message>
      <source>Values at the time cursor</source>
      <translation>Werte an der Zeitmarke</translation>
    </message>
  </context>
  <context>
    <name>jostle::MainWindow</name>
    <message>
      <source>%1, continued</source>
      <translation>%1, fortgesetzt</translation>
    </message>
    <message>
      <source>Back to the Scene</source>
      <translation>Zurück zur Szene</translation>
    </message>
    <message>
      <source>Your changes could not be kept safe from a crash, so save soon. %1</source>
      <translation>Ihre Änderungen ließen sich nicht gegen einen Absturz sichern; speichern Sie bald. %1</translation>
    </message>
  </context>
  <context>
    <name>jostle::Manual</name>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Jostle Manual (Backspace goes back)</source>
      <translation>Jostle-Handbuch (die Rücktaste führt zurück)</translation>
    </message>
  </context>
  <context>
    <name>jostle::MeasurementDialog</name>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Add Measurements</source>
      <translation>Messwerte hinzufügen</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Ausgelassen</translation>
    </message>
    <message>
      <source>Nothing was added</source>
      <translation>Nichts wurde hinzugefügt</translation>
    </message>
    <message>
      <source>Reading the measurements…</source>
      <translation>Messwerte werden gelesen…</translation>
    </message>
    <message>
      <source>Say which column holds the time, and which series of the run each other one measures.</source>
      <translation>Geben Sie an, welche Spalte die Zeit enthält und welche Reihe des Laufs jede andere misst.</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
  </context>
  <context>
    <name>jostle::Menus</name>
    <message>
      <source>&amp;Clear the List</source>
      <translation>&amp;Liste leeren</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Dunkel</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Layers</source>
      <translation>&amp;Ebenen</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Hell</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>&amp;Lauf</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>Wie das &amp;System</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <translation>S&amp;prache</translation>
    </message>
    <message>
      <source>Open &amp;Example</source>
      <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
      <source>Pa&amp;nels</source>
      <translation>&amp;Bereiche</translation>
    </message>
    <message>
      <source>T&amp;heme</source>
      <translation>&amp;Farbschema</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Werkzeuge</translation>
    </message>
  </context>
  <context>
    <name>jostle::Navigator</name>
    <message>
      <source>Fills the view with the selection.</source>
      <translation>Füllt die Ansicht mit der Auswahl.</translation>
    </message>
    <message>
      <source>Fit All</source>
      <translation>Alles einpassen</translation>
    </message>
    <message>
      <source>Fit Selection</source>
      <translation>Auswahl einpassen</translation>
    </message>
    <message>
      <source>Follow Selection</source>
      <translation>Der Auswahl folgen</translation>
    </message>
    <message>
      <source>Front View</source>
      <translation>Vorderansicht</translation>
    </message>
    <message>
      <source>Keeps the selection in the middle while it moves.</source>
      <translation>Hält die Auswahl in der Mitte, während sie sich bewegt.</translation>
    </message>
    <message>
      <source>Looks against x, with y to the right and z up.</source>
      <translation>Blickt entgegen x, mit y nach rechts und z nach oben.</translation>
    </message>
    <message>
      <source>Looks along y, with x to the right and z up.</source>
      <translation>Blickt entlang y, mit x nach rechts und z nach oben.</translation>
    </message>
    <message>
      <source>Looks down on the floor.</source>
      <translation>Blickt auf den Boden hinab.</translation>
    </message>
    <message>
      <source>Looks from an angle. Drag the axes in the corner to turn it.</source>
      <translation>Blickt schräg. Ziehen Sie zum Drehen an den Achsen in der Ecke.</translation>
    </message>
    <message>
      <source>Plan View</source>
      <translation>Draufsicht</translation>
    </message>
    <message>
      <source>Shows the whole scene.</source>
      <translation>Zeigt die ganze Szene.</translation>
    </message>
    <message>
      <source>Side View</source>
      <translation>Seitenansicht</translation>
    </message>
    <message>
      <source>The wheel zooms at the pointer.</source>
      <translation>Das Mausrad zoomt am Mauszeiger.</translation>
    </message>
    <message>
      <source>Turned View</source>
      <translation>Schrägansicht</translation>
    </message>
    <message>
      <source>Zoom In</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom Out</source>
      <translation>Verkleinern</translation>
    </message>
  </context>
  <context>
    <name>jostle::NoticeBar</name>
    <message>
      <source>Details</source>
      <translation>Einzelheiten</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
  </context>
  <context>
    <name>jostle::Opener</name>
    <message>
      <source>&amp;Axis that points up</source>
      <translation>&amp;Achse nach oben</translation>
    </message>
    <message>
      <source>&amp;Density (kg/m³)</source>
      <translation>&amp;Dichte (kg/m³)</translation>
    </message>
    <message>
      <source>&amp;People an hour, each crossing</source>
      <translation>&amp;Fußgänger je Stunde und Übergang</translation>
    </message>
    <message>
      <source>&amp;Rules as they are at</source>
      <translation>&amp;Regeln zum Zeitpunkt</translation>
    </message>
    <message>
      <source>&amp;Side that traffic keeps to</source>
      <translation>&amp;Seite, auf der gefahren wird</translation>
    </message>
    <message>
      <source>&amp;Unit of the file</source>
      <translation>&amp;Einheit der Datei</translation>
    </message>
    <message>
      <source>&amp;Vehicles an hour, each lane</source>
      <translation>Fahr&amp;zeuge je Stunde und Spur</translation>
    </message>
    <message>
      <source>A map does not say how busy its streets are.</source>
      <translation>Eine Karte sagt nicht, wie stark ihre Straßen befahren sind.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>All that can be imported</source>
      <translation>Alles Importierbare</translation>
    </message>
    <message>
      <source>Another program has changed “%1”.</source>
      <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
      <source>As the map tells</source>
      <translation>Laut Karte</translation>
    </message>
    <message>
      <source>Centimetres</source>
      <translation>Zentimeter</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Fuß</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Import Mesh</source>
      <translation>3D-Netz importieren</translation>
    </message>
    <message>
      <source>Import Street Map</source>
      <translation>Straßenkarte importieren</translation>
    </message>
    <message>
      <source>Inches</source>
      <translation>Zoll</translation>
    </message>
    <message>
      <source>Keep Mine</source>
      <translation>Meine behalten</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>Links</translation>
    </message>
    <message>
      <source>Meshes</source>
      <translation>3D-Netze</translation>
    </message>
    <message>
      <source>Metres</source>
      <translation>Meter</translation>
    </message>
    <message>
      <source>Millimetres</source>
      <translation>Millimeter</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open Anyway</source>
      <translation>Trotzdem öffnen</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Reading “%1”…</source>
      <translation>„%1“ wird gelesen …</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>Neu laden</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <source>Save It Again</source>
      <translation>Erneut speichern</translation>
    </message>
    <message>
      <source>Scenes and recordings</source>
      <translation>Szenen und Aufzeichnungen</translation>
    </message>
    <message>
      <source>The file has keys that this version does not know. They are kept when you save.</source>
      <translation>Die Datei hat Schlüssel, die diese Version nicht kennt. Sie bleiben beim Speichern erhalten.</translation>
    </message>
    <message>
      <source>There is not enough memory to read “%1”.</source>
      <translation>Der Speicher reicht nicht, um „%1“ zu lesen.</translation>
    </message>
    <message>
      <source>“%1” is added to the scene as one body.</source>
      <translation>„%1“ wird der Szene als ein Körper hinzugefügt.</translation>
    </message>
    <message>
      <source>“%1” is no longer on the disk.</source>
      <translation>„%1“ ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
      <source>“%1” was imported, but not all of it as it stands.</source>
      <translation>„%1“ wurde importiert, aber nicht alles unverändert.</translation>
    </message>
  </context>
  <context>
    <name>jostle::OutlineModel</name>
    <message>
      <source>Click to hide it.</source>
      <translation>Zum Ausblenden klicken.</translation>
    </message>
    <message>
      <source>Click to lock it against picking and moving.</source>
      <translation>Klicken, um es gegen Anklicken und Verschieben zu sperren.</translation>
    </message>
    <message>
      <source>Hidden, but still simulated. Click to show it.</source>
      <translation>Ausgeblendet, aber simuliert. Zum Einblenden klicken.</translation>
    </message>
    <message>
      <source>Locked. Click to unlock it.</source>
      <translation>Gesperrt. Zum Entsperren klicken.</translation>
    </message>
  </context>
  <context>
    <name>jostle::OutlinePanel</name>
    <message>
      <source>&amp;Find Item</source>
      <translation>Objekt &amp;suchen</translation>
    </message>
    <message>
      <source>&amp;Hidden</source>
      <translation>Aus&amp;geblendet</translation>
    </message>
    <message>
      <source>&amp;Locked</source>
      <translation>Ges&amp;perrt</translation>
    </message>
    <message>
      <source>A hidden item is not drawn, but still simulated</source>
      <translation>Ein ausgeblendetes Objekt wird nicht gezeichnet, aber simuliert</translation>
    </message>
    <message>
      <source>A locked item cannot be picked or moved on the canvas</source>
      <translation>Ein gesperrtes Objekt lässt sich auf der Zeichenfläche weder anklicken noch verschieben</translation>
    </message>
    <message>
      <source>Drag something from the palette onto the canvas.</source>
      <translation>Ziehen Sie etwas aus der Palette auf die Zeichenfläche.</translation>
    </message>
    <message>
      <source>Give the selected item another name</source>
      <translation>Gibt dem ausgewählten Objekt einen anderen Namen</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Items of the scene</source>
      <translation>Objekte der Szene</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>Sperren</translation>
    </message>
    <message>
      <source>No name contains that.</source>
      <translation>Kein Name enthält das.</translation>
    </message>
    <message>
      <source>Re&amp;name</source>
      <translation>U&amp;mbenennen</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search the items</source>
      <translation>Objekte durchsuchen</translation>
    </message>
    <message>
      <source>Search the outline by name</source>
      <translation>Sucht in der Übersicht nach Namen</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Einblenden</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Entsperren</translation>
    </message>
  </context>
  <context>
    <name>jostle::PairsSection</name>
    <message>
      <source>Against</source>
      <translation>Gegen</translation>
    </message>
    <message>
      <source>Friction</source>
      <translation>Reibung</translation>
    </message>
    <message>
      <source>Let the two materials decide again</source>
      <translation>Wieder die beiden Materialien entscheiden lassen</translation>
    </message>
    <message>
      <source>Reset a pair</source>
      <translation>Paar zurücksetzen</translation>
    </message>
    <message>
      <source>Restitution</source>
      <translation>Stoßzahl</translation>
    </message>
    <message>
      <source>Static friction</source>
      <translation>Haftreibung</translation>
    </message>
    <message>
      <source>What holds between this body and each thing that it touches. Enter a value to state it for that pair.</source>
      <translation>Was zwischen diesem Körper und jedem Ding gilt, das er berührt. Ein eingegebener Wert gilt für dieses Paar.</translation>
    </message>
    <message>
      <source>bounce</source>
      <translation>Stoß</translation>
    </message>
    <message>
      <source>floor</source>
      <translation>Boden</translation>
    </message>
    <message>
      <source>friction</source>
      <translation>Reibung</translation>
    </message>
    <message>
      <source>static</source>
      <translation>Haften</translation>
    </message>
  </context>
  <context>
    <name>jostle::PalettePanel</name>
    <message>
      <source>%1 Drag it onto the canvas, or click here and then there.</source>
      <translation>%1 Auf die Zeichenfläche ziehen oder erst hier, dann dort klicken.</translation>
    </message>
    <message>
      <source>&amp;Add from Palette</source>
      <translation>Aus der &amp;Palette hinzufügen</translation>
    </message>
    <message>
      <source>&amp;Keep Creature in Palette</source>
      <translation>Kreatur in die Pale&amp;tte legen</translation>
    </message>
    <message>
      <source>&amp;Remove from Palette…</source>
      <translation>Aus der Palette &amp;entfernen …</translation>
    </message>
    <message>
      <source>Add the selected creature to the palette, for use in any scene</source>
      <translation>Legt die ausgewählte Kreatur in die Palette, für jede Szene</translation>
    </message>
    <message>
      <source>Choose with the arrow keys, then press Enter</source>
      <translation>Mit den Pfeiltasten wählen, dann Eingabe drücken</translation>
    </message>
    <message>
      <source>Palette</source>
      <translation>Palette</translation>
    </message>
    <message>
      <source>Remove Creature</source>
      <translation>Kreatur entfernen</translation>
    </message>
    <message>
      <source>Remove “%1” from the palette? Scenes that use it keep their copies.</source>
      <translation>„%1“ aus der Palette entfernen? Szenen, die sie verwenden, behalten ihre Kopien.</translation>
    </message>
  </context>
  <context>
    <name>jostle::PhaseEditor</name>
    <message>
      <source>Add a copy of the current phase</source>
      <translation>Kopie der aktuellen Phase hinzufügen</translation>
    </message>
    <message>
      <source>Click a lamp to switch it. A way that is red in every phase has no signal.</source>
      <translation>Ein Klick schaltet ein Licht um. Ein Weg, der in jeder Phase rot ist, hat kein Signal.</translation>
    </message>
    <message>
      <source>Go back to the automatic phases</source>
      <translation>Zurück zu den automatischen Phasen</translation>
    </message>
    <message>
      <source>Move the light onto a junction to see its phases.</source>
      <translation>Setzen Sie die Ampel auf eine Kreuzung, um ihre Phasen zu sehen.</translation>
    </message>
    <message>
      <source>Remove the current phase</source>
      <translation>Aktuelle Phase entfernen</translation>
    </message>
    <message>
      <source>These phases follow the junction. Click a lamp to make your own.</source>
      <translation>Diese Phasen folgen der Kreuzung. Klicken Sie auf ein Licht, um eigene festzulegen.</translation>
    </message>
  </context>
  <context>
    <name>jostle::PhaseModel</name>
    <message>
      <source>%1, back</source>
      <translation>%1, wenden</translation>
    </message>
    <message>
      <source>%1, left</source>
      <translation>%1, links</translation>
    </message>
    <message>
      <source>%1, right</source>
      <translation>%1, rechts</translation>
    </message>
    <message>
      <source>%1, straight</source>
      <translation>%1, geradeaus</translation>
    </message>
    <message>
      <source>Amber</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <source>Duration (s)</source>
      <translation>Dauer (s)</translation>
    </message>
    <message>
      <source>East</source>
      <translation>Ost</translation>
    </message>
    <message>
      <source>From %1 to %2</source>
      <translation>Von %1 nach %2</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Green, but giving way</source>
      <translation>Grün, aber mit Wartepflicht</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>North-east</source>
      <translation>Nordost</translation>
    </message>
    <message>
      <source>North-west</source>
      <translation>Nordwest</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <source>South</source>
      <translation>Süd</translation>
    </message>
    <message>
      <source>South-east</source>
      <translation>Südost</translation>
    </message>
    <message>
      <source>South-west</source>
      <translation>Südwest</translation>
    </message>
    <message>
      <source>West</source>
      <translation>West</translation>
    </message>
  </context>
  <context>
    <name>jostle::PlaceTool</name>
    <message>
      <source>Add %1</source>
      <translation>%1 hinzufügen</translation>
    </message>
    <message>
      <source>Click or Enter places it. Shift places several, Ctrl leaves it in the air, [ and ] turn it.</source>
      <translation>Klick oder Eingabe setzt es. Umschalt setzt mehrere, Strg lässt es in der Luft, [ und ] drehen es.</translation>
    </message>
    <message>
      <source>Click or Enter places it. Shift places several, the arrow keys move it, [ and ] turn it.</source>
      <translation>Klick oder Eingabe setzt es. Umschalt setzt mehrere, die Pfeiltasten verschieben es, [ und ] drehen es.</translation>
    </message>
  </context>
  <context>
    <name>jostle::ProblemsPanel</name>
    <message>
      <source>No problems. The scene is ready to run.</source>
      <translation>Keine Probleme. Die Szene kann laufen.</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>Probleme</translation>
    </message>
    <message>
      <source>…and %1 more</source>
      <translation>… und %1 weitere</translation>
    </message>
  </context>
  <context>
    <name>jostle::RangeRow</name>
    <message>
      <source>Property</source>
      <translation>Eigenschaft</translation>
    </message>
    <message>
      <source>Type a part of a property's name</source>
      <translation>Teil des Namens einer Eigenschaft tippen</translation>
    </message>
    <message>
      <source>from</source>
      <translation>von</translation>
    </message>
    <message>
      <source>to</source>
      <translation>bis</translation>
    </message>
  </context>
  <context>
    <name>jostle::RankingList</name>
    <message>
      <source>%1 from %2 to %3</source>
      <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
      <source>%1 in the whole run</source>
      <translation>%1 im ganzen Lauf</translation>
    </message>
    <message>
      <source>Contacts and joints by the energy that they took</source>
      <translation>Kontakte und Gelenke nach der Energie, die sie entzogen haben</translation>
    </message>
    <message>
      <source>Drag across the chart to see which contacts and joints took the energy.</source>
      <translation>Ziehen Sie über das Diagramm, um zu sehen, welche Kontakte und Gelenke die Energie entzogen haben.</translation>
    </message>
    <message>
      <source>Drop the time range</source>
      <translation>Hebt den Zeitbereich auf</translation>
    </message>
    <message>
      <source>Energy taken</source>
      <translation>Entzogene Energie</translation>
    </message>
    <message>
      <source>Friction</source>
      <translation>Reibung</translation>
    </message>
    <message>
      <source>No contact or joint took energy in this time.</source>
      <translation>In dieser Zeit hat kein Kontakt und kein Gelenk Energie entzogen.</translation>
    </message>
    <message>
      <source>Rank Over the Whole Run</source>
      <translation>Über den ganzen Lauf ordnen</translation>
    </message>
    <message>
      <source>The joules that each pair or joint took, and the share of a pair's by friction. Drag across the chart to rank a stretch of time.</source>
      <translation>Die Joule, die jedes Paar oder Gelenk entzogen hat, und bei einem Paar der Anteil der Reibung. Ziehen Sie über das Diagramm, um einen Zeitraum auszuwerten.</translation>
    </message>
    <message>
      <source>Took</source>
      <translation>Entzogen</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>Wo</translation>
    </message>
  </context>
  <context>
    <name>jostle::RunMenus</name>
    <message>
      <source>%1 in memory, %2 on disk</source>
      <translation>%1 im Speicher, %2 auf dem Datenträger</translation>
    </message>
    <message>
      <source>&amp;Disk Budget</source>
      <translation>&amp;Platz auf dem Datenträger</translation>
    </message>
    <message>
      <source>Memory Only</source>
      <translation>Nur Arbeitsspeicher</translation>
    </message>
    <message>
      <source>Nothing is recorded yet</source>
      <translation>Noch ist nichts aufgezeichnet</translation>
    </message>
    <message>
      <source>Past this size the oldest steps are dropped, and simulated again when you go there</source>
      <translation>Ab dieser Größe werden die ältesten Schritte verworfen und neu simuliert, wenn Sie dorthin gehen</translation>
    </message>
    <message>
      <source>Raise Solver Effort</source>
      <translation>Löseraufwand erhöhen</translation>
    </message>
    <message>
      <source>Run Again with Effort %1</source>
      <translation>Mit Aufwand %1 wiederholen</translation>
    </message>
    <message>
      <source>Step %1 did not converge</source>
      <translation>Schritt %1 ist nicht konvergiert</translation>
    </message>
    <message>
      <source>Steps %1 to %2 did not all converge</source>
      <translation>Die Schritte %1 bis %2 sind nicht alle konvergiert</translation>
    </message>
    <message>
      <source>The scene keeps that effort, and the later steps are dropped</source>
      <translation>Die Szene behält diesen Aufwand, und die späteren Schritte entfallen</translation>
    </message>
    <message>
      <source>Up to %1 on Disk</source>
      <translation>Bis zu %1 auf dem Datenträger</translation>
    </message>
  </context>
  <context>
    <name>jostle::Saver</name>
    <message>
      <source>&amp;Don't Save</source>
      <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
      <source>Another program has changed “%1”. Saving replaces those changes with your scene.</source>
      <translation>Ein anderes Programm hat „%1“ geändert. Speichern ersetzt diese Änderungen durch Ihre Szene.</translation>
    </message>
    <message>
      <source>File Changed</source>
      <translation>Datei geändert</translation>
    </message>
    <message>
      <source>Jostle scenes</source>
      <translation>Jostle-Szenen</translation>
    </message>
    <message>
      <source>Save Elsewhere…</source>
      <translation>Woanders speichern …</translation>
    </message>
    <message>
      <source>Save Scene</source>
      <translation>Szene speichern</translation>
    </message>
    <message>
      <source>Save the changes to “%1”? Otherwise they will be lost.</source>
      <translation>Änderungen an „%1“ speichern? Sonst gehen sie verloren.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert …</translation>
    </message>
    <message>
      <source>The scene was not saved. %1</source>
      <translation>Die Szene wurde nicht gespeichert. %1</translation>
    </message>
    <message>
      <source>Unsaved Changes</source>
      <translation>Ungespeicherte Änderungen</translation>
    </message>
  </context>
  <context>
    <name>jostle::ScrubBar</name>
    <message>
      <source>Beyond the disk budget: it is simulated again to be shown.</source>
      <translation>Außerhalb des erlaubten Platzes: Zum Anzeigen wird neu simuliert.</translation>
    </message>
    <message>
      <source>Drag to any step. An edit there starts a new run from that step.</source>
      <translation>Zu einem beliebigen Schritt ziehen. Eine Änderung dort beginnt ab diesem Schritt einen neuen Lauf.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Step %1, at %2</source>
      <translation>Schritt %1, bei %2</translation>
    </message>
    <message>
      <source>The solver did not converge here, so the impulses are less exact. Click the amber mark to run these steps again with more effort.</source>
      <translation>Der Löser ist hier nicht konvergiert, daher sind die Impulse weniger genau. Klicken Sie auf die gelbe Markierung, um diese Schritte mit mehr Aufwand zu wiederholen.</translation>
    </message>
  </context>
  <context>
    <name>jostle::Section</name>
    <message>
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
  </context>
  <context>
    <name>jostle::SelectTool</name>
    <message>
      <source>Click or drag to select. The wheel zooms, the right button pans, and with Shift it turns the view.</source>
      <translation>Klicken oder Ziehen wählt aus. Das Rad zoomt, die rechte Taste verschiebt die Ansicht und dreht sie mit Umschalt.</translation>
    </message>
    <message>
      <source>Click to chart this contact, and again for what lies under it.</source>
      <translation>Ein Klick stellt diesen Kontakt dar, ein weiterer das, was darunter liegt.</translation>
    </message>
    <message>
      <source>Delete a point</source>
      <translation>Punkt löschen</translation>
    </message>
    <message>
      <source>Drag a body or a creature to grab and throw it. Click a contact to chart it.</source>
      <translation>Ziehen Sie einen Körper oder eine Kreatur zum Greifen und Werfen. Ein Klick auf einen Kontakt stellt ihn dar.</translation>
    </message>
    <message>
      <source>Drag a body or a creature to throw it. An arrow key sends a car that way, and R any way.</source>
      <translation>Ziehen Sie einen Körper oder eine Kreatur zum Werfen. Eine Pfeiltaste schickt ein Auto in diese Richtung, R in irgendeine.</translation>
    </message>
    <message>
      <source>Drag the hull's points. Esc ends this.</source>
      <translation>Ziehen Sie die Punkte der Hülle. Esc beendet das.</translation>
    </message>
    <message>
      <source>Drag to move, or nudge with the arrow keys. Double-click to edit the hull's points.</source>
      <translation>Verschieben durch Ziehen oder mit den Pfeiltasten. Ein Doppelklick bearbeitet die Punkte der Hülle.</translation>
    </message>
    <message>
      <source>Drag to move, or nudge with the arrow keys. Shift-click selects more, Alt-click what lies beneath.</source>
      <translation>Verschieben durch Ziehen oder mit den Pfeiltasten. Umschalt-Klick wählt mehr aus, Alt-Klick das, was darunter liegt.</translation>
    </message>
  </context>
  <context>
    <name>jostle::ShortcutsDialog</name>
    <message>
      <source>Arrow keys</source>
      <translation>Pfeiltasten</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <source>Give up a drag or a line</source>
      <translation>Ziehen oder Linie abbrechen</translation>
    </message>
    <message>
      <source>In a number field</source>
      <translation>In einem Zahlenfeld</translation>
    </message>
    <message>
      <source>Keyboard Shortcuts</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <source>Middle button</source>
      <translation>Mittlere Maustaste</translation>
    </message>
    <message>
      <source>Nudge the selection</source>
      <translation>Auswahl schrittweise verschieben</translation>
    </message>
    <message>
      <source>On the canvas</source>
      <translation>Auf der Zeichenfläche</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>Ausschnitt verschieben</translation>
    </message>
    <message>
      <source>Place the item, or finish the line</source>
      <translation>Objekt setzen oder Linie beenden</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search the shortcuts</source>
      <translation>Tastenkürzel durchsuchen</translation>
    </message>
    <message>
      <source>Step the value; ten times as far with Shift</source>
      <translation>Wert schrittweise ändern; mit Umschalt zehnfach</translation>
    </message>
    <message>
      <source>Take back what was typed</source>
      <translation>Getipptes zurücknehmen</translation>
    </message>
    <message>
      <source>Up, Down</source>
      <translation>Auf, Ab</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Mausrad</translation>
    </message>
    <message>
      <source>Zoom at the pointer</source>
      <translation>Am Mauszeiger zoomen</translation>
    </message>
  </context>
  <context>
    <name>jostle::SignalEditor</name>
    <message>
      <source>%1 at %2</source>
      <translation>%1 bei %2</translation>
    </message>
    <message>
      <source>%1 over time</source>
      <translation>%1 über der Zeit</translation>
    </message>
    <message>
      <source>Drag a point of the curve. A click adds one, and a double click removes one.</source>
      <translation>Die Punkte der Kurve lassen sich ziehen. Ein Klick fügt einen hinzu, ein Doppelklick entfernt einen.</translation>
    </message>
  </context>
  <context>
    <name>jostle::SliderPanel</name>
    <message>
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
    <message>
      <source>Change a slider's range</source>
      <translation>Bereich eines Reglers ändern</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Pin a slider</source>
      <translation>Regler anheften</translation>
    </message>
    <message>
      <source>Pin “%1” to the Canvas</source>
      <translation>„%1“ an die Zeichenfläche heften</translation>
    </message>
    <message>
      <source>Range of the Slider</source>
      <translation>Bereich des Reglers</translation>
    </message>
    <message>
      <source>Range…</source>
      <translation>Bereich …</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove a slider</source>
      <translation>Regler entfernen</translation>
    </message>
    <message>
      <source>Right-click a slider to change its range or to remove it.</source>
      <translation>Klicken Sie mit rechts auf einen Regler, um seinen Bereich zu ändern oder ihn zu entfernen.</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Bis</translation>
    </message>
    <message>
      <source>gone</source>
      <translation>fehlt</translation>
    </message>
  </context>
  <context>
    <name>jostle::SolverView</name>
    <message>
      <source>Iterations</source>
      <translation>Iterationen</translation>
    </message>
    <message>
      <source>Press Play to see the solver's iterations and the time of each stage.</source>
      <translation>Starten Sie den Lauf, um die Iterationen des Lösers und die Zeit jeder Stufe zu sehen.</translation>
    </message>
    <message>
      <source>Solver</source>
      <translation>Löser</translation>
    </message>
    <message>
      <source>Sweeps of the slowest island</source>
      <translation>Durchläufe der langsamsten Insel</translation>
    </message>
    <message>
      <source>Time per stage</source>
      <translation>Zeit je Stufe</translation>
    </message>
    <message>
      <source>Wall-clock time of a step</source>
      <translation>Rechenzeit eines Schritts</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>Was gezeigt wird</translation>
    </message>
  </context>
  <context>
    <name>jostle::StartPage</name>
    <message>
      <source>A workbench for things that bump into each other.</source>
      <translation>Eine Werkbank für Dinge, die aneinanderstoßen.</translation>
    </message>
    <message>
      <source>Examples: %1</source>
      <translation>Beispiele: %1</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Zuletzt</translation>
    </message>
    <message>
      <source>Recent files</source>
      <translation>Zuletzt benutzte Dateien</translation>
    </message>
    <message>
      <source>Scenes that you open or save will be listed here.</source>
      <translation>Szenen, die Sie öffnen oder speichern, erscheinen hier.</translation>
    </message>
  </context>
  <context>
    <name>jostle::StatusBar</name>
    <message>
      <source>%1 problems</source>
      <translation>%1 Probleme</translation>
    </message>
    <message>
      <source>1 problem</source>
      <translation>1 Problem</translation>
    </message>
    <message>
      <source>No problems</source>
      <translation>Keine Probleme</translation>
    </message>
    <message>
      <source>Show the list of problems</source>
      <translation>Liste der Probleme zeigen</translation>
    </message>
  </context>
  <context>
    <name>jostle::Subject</name>
    <message>
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
  </context>
  <context>
    <name>jostle::SweepDialog</name>
    <message>
      <source>%1 of %2 runs have no such value.</source>
      <translation>%1 von %2 Läufen haben keinen solchen Wert.</translation>
    </message>
    <message>
      <source>&amp;Duration (s)</source>
      <translation>&amp;Dauer (s)</translation>
    </message>
    <message>
      <source>&amp;Seeds</source>
      <translation>&amp;Startwerte</translation>
    </message>
    <message>
      <source>&amp;Vary</source>
      <translation>&amp;Variieren</translation>
    </message>
    <message>
      <source>Choose a property and a measure, then press Run.</source>
      <translation>Wählen Sie eine Eigenschaft und eine Kenngröße, und drücken Sie „Starten“.</translation>
    </message>
    <message>
      <source>Click a dot to open that run.</source>
      <translation>Klicken Sie auf einen Punkt, um diesen Lauf zu öffnen.</translation>
    </message>
    <message>
      <source>Greatest</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Last</source>
      <translation>Endwert</translation>
    </message>
    <message>
      <source>Least</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Kenngröße</translation>
    </message>
    <message>
      <source>Open run of sweep</source>
      <translation>Lauf der Parameterstudie öffnen</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Run the scene for each value of a property, and plot what comes of it.</source>
      <translation>Lassen Sie die Szene für jeden Wert einer Eigenschaft laufen, und tragen Sie das Ergebnis auf.</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Reihe</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Parameterstudie</translation>
    </message>
    <message>
      <source>Sweeping…</source>
      <translation>Parameterstudie läuft…</translation>
    </message>
    <message>
      <source>The scene now has %1 = %2, which gave %3. Undo takes that back.</source>
      <translation>Die Szene hat nun %1 = %2, was %3 ergab. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
      <source>Type a part of a series' name</source>
      <translation>Teil des Namens einer Reihe tippen</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <source>Which value of the series</source>
      <translation>Welcher Wert der Reihe</translation>
    </message>
  </context>
  <context>
    <name>jostle::TimeChart</name>
    <message>
      <source>&amp;Export</source>
      <translation>E&amp;xportieren</translation>
    </message>
    <message>
      <source>&amp;Follow the Cursor</source>
      <translation>Der Zeitmarke &amp;folgen</translation>
    </message>
    <message>
      <source>&amp;Long CSV…</source>
      <translation>&amp;Langes CSV …</translation>
    </message>
    <message>
      <source>&amp;Wide CSV…</source>
      <translation>&amp;Breites CSV …</translation>
    </message>
    <message>
      <source>A column for each curve, for spreadsheets and PlotJuggler</source>
      <translation>Eine Spalte je Kurve, für Tabellenkalkulationen und PlotJuggler</translation>
    </message>
    <message>
      <source>A row for each value, for pandas</source>
      <translation>Eine Zeile je Wert, für pandas</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>CSV-Tabelle</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Chart: %1</source>
      <translation>Diagramm: %1</translation>
    </message>
    <message>
      <source>Click to go to that time. Wheel zooms, Shift-drag pans, a double click shows all. Click a name to hide its curve.</source>
      <translation>Ein Klick springt zu dieser Zeit. Das Rad zoomt, Umschalt-Ziehen verschiebt, ein Doppelklick zeigt alles. Ein Klick auf einen Namen blendet die Kurve aus.</translation>
    </message>
    <message>
      <source>Export values</source>
      <translation>Werte exportieren</translation>
    </message>
    <message>
      <source>Move a zoomed chart along with the time cursor</source>
      <translation>Führt ein gezoomtes Diagramm mit der Zeitmarke mit</translation>
    </message>
    <message>
      <source>Picture as %1…</source>
      <translation>Bild als %1 …</translation>
    </message>
    <message>
      <source>Show the &amp;Whole Run</source>
      <translation>&amp;Ganzen Lauf zeigen</translation>
    </message>
    <message>
      <source>The steps from here on cannot be read: %1</source>
      <translation>Die Schritte ab hier lassen sich nicht lesen: %1</translation>
    </message>
    <message>
      <source>Undo zooming and panning</source>
      <translation>Hebt Zoomen und Verschieben auf</translation>
    </message>
    <message>
      <source>Writing the values…</source>
      <translation>Die Werte werden geschrieben …</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>Diagramm</translation>
    </message>
  </context>
  <context>
    <name>jostle::TimeSpaceView</name>
    <message>
      <source>Distance</source>
      <translation>Weg</translation>
    </message>
    <message>
      <source>Select a flow, or the roads of a route, and press Play.</source>
      <translation>Wählen Sie einen Strom oder die Straßen einer Route und spielen Sie ab.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Time-space diagram</source>
      <translation>Zeit-Weg-Diagramm</translation>
    </message>
  </context>
  <context>
    <name>jostle::Timeline</name>
    <message>
      <source>%1 · step %2</source>
      <translation>%1 · Schritt %2</translation>
    </message>
    <message>
      <source>&amp;New Scene from This Moment</source>
      <translation>&amp;Neue Szene aus diesem Moment</translation>
    </message>
    <message>
      <source>Differs from step %1</source>
      <translation>Weicht ab Schritt %1 ab</translation>
    </message>
    <message>
      <source>Export &amp;Tables…</source>
      <translation>&amp;Tabellen exportieren …</translation>
    </message>
    <message>
      <source>Export tables</source>
      <translation>Tabellen exportieren</translation>
    </message>
    <message>
      <source>Flat out</source>
      <translation>Maximal</translation>
    </message>
    <message>
      <source>Folder for the tables</source>
      <translation>Ordner für die Tabellen</translation>
    </message>
    <message>
      <source>Go to First D&amp;ifference</source>
      <translation>Zur ersten Abweic&amp;hung</translation>
    </message>
    <message>
      <source>Go to the first step that differs from the reference</source>
      <translation>Geht zum ersten Schritt, der von der Referenz abweicht</translation>
    </message>
    <message>
      <source>Jostle recording</source>
      <translation>Jostle-Aufzeichnung</translation>
    </message>
    <message>
      <source>Not running</source>
      <translation>Kein Lauf</translation>
    </message>
    <message>
      <source>Same so far</source>
      <translation>Bisher gleich</translation>
    </message>
    <message>
      <source>Save Recordin&amp;g…</source>
      <translation>&amp;Aufzeichnung speichern …</translation>
    </message>
    <message>
      <source>Save every step of the run, with its scene</source>
      <translation>Speichert jeden Schritt des Laufs mitsamt seiner Szene</translation>
    </message>
    <message>
      <source>Save recording</source>
      <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
      <source>Saving the recording…</source>
      <translation>Die Aufzeichnung wird gespeichert …</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Start a scene with the bodies and creatures as they are at the cursor</source>
      <translation>Beginnt eine Szene mit den Körpern und Kreaturen, wie sie an der Zeitmarke sind</translation>
    </message>
    <message>
      <source>That folder holds tables already. Replace them?</source>
      <translation>Dieser Ordner enthält schon Tabellen. Ersetzen?</translation>
    </message>
    <message>
      <source>Time and step</source>
      <translation>Zeit und Schritt</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Zeitleiste</translation>
    </message>
    <message>
      <source>Write the run's bodies, contacts and energy as CSV</source>
      <translation>Schreibt Körper, Kontakte und Energie des Laufs als CSV</translation>
    </message>
    <message>
      <source>Writing the tables…</source>
      <translation>Die Tabellen werden geschrieben …</translation>
    </message>
    <message>
      <source>run</source>
      <translation>Lauf</translation>
    </message>
  </context>
  <context>
    <name>jostle::Tool</name>
    <message>
      <source>%1 above the floor</source>
      <translation>%1 über dem Boden</translation>
    </message>
    <message>
      <source>%1 high, %2 thick</source>
      <translation>%1 hoch, %2 dick</translation>
    </message>
    <message>
      <source>%1 items</source>
      <translation>%1 Objekte</translation>
    </message>
    <message>
      <source>%1 long, speed limit %2</source>
      <translation>%1 lang, Tempolimit %2</translation>
    </message>
    <message>
      <source>%1 people an hour</source>
      <translation>%1 Personen je Stunde</translation>
    </message>
    <message>
      <source>%1 vehicles an hour</source>
      <translation>%1 Fahrzeuge pro Stunde</translation>
    </message>
    <message>
      <source>A hull cannot be flat.</source>
      <translation>Eine Hülle kann nicht flach sein.</translation>
    </message>
    <message>
      <source>A light needs a junction: draw two roads that cross. Esc cancels.</source>
      <translation>Eine Ampel braucht eine Kreuzung: Zeichnen Sie zwei Straßen, die sich kreuzen. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Bodies</source>
      <translation>Körper</translation>
    </message>
    <message>
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
    <message>
      <source>Change a lane's connections</source>
      <translation>Verbindungen eines Fahrstreifens ändern</translation>
    </message>
    <message>
      <source>Change what tables and charts call this node.</source>
      <translation>Ändert, wie Tabellen und Diagramme diesen Knoten nennen.</translation>
    </message>
    <message>
      <source>Click the corners of a solid: its footprint from above, or its profile from the front or side.</source>
      <translation>Klicken Sie auf die Ecken eines Körpers: seinen Grundriss von oben oder sein Profil von vorn oder von der Seite.</translation>
    </message>
    <message>
      <source>Click where the road begins. Roads that cross or meet form a junction.</source>
      <translation>Klicken Sie, wo die Straße beginnt. Wo sich Straßen kreuzen oder treffen, entsteht eine Kreuzung.</translation>
    </message>
    <message>
      <source>Click where the wall begins.</source>
      <translation>Klicken Sie, wo die Wand beginnt.</translation>
    </message>
    <message>
      <source>Contacts</source>
      <translation>Kontakte</translation>
    </message>
    <message>
      <source>Creatures</source>
      <translation>Kreaturen</translation>
    </message>
    <message>
      <source>Drag the end to another place or body. Ctrl: no snapping.</source>
      <translation>Ziehen bringt das Ende an eine andere Stelle oder einen anderen Körper. Strg: kein Einrasten.</translation>
    </message>
    <message>
      <source>Drag to a lane that leads out, to connect the two or to part them.</source>
      <translation>Ziehen Sie zu einem ausfahrenden Fahrstreifen, um beide zu verbinden oder zu trennen.</translation>
    </message>
    <message>
      <source>Drag to add a point.</source>
      <translation>Ziehen fügt einen Punkt hinzu.</translation>
    </message>
    <message>
      <source>Drag to give the joint limits.</source>
      <translation>Ziehen gibt dem Gelenk Anschläge.</translation>
    </message>
    <message>
      <source>Drag to move the joint on its bodies.</source>
      <translation>Ziehen verschiebt das Gelenk auf seinen Körpern.</translation>
    </message>
    <message>
      <source>Drag to move the wheel.</source>
      <translation>Ziehen verschiebt die Rolle.</translation>
    </message>
    <message>
      <source>Drag to move this node. Ctrl: no snapping.</source>
      <translation>Ziehen verschiebt diesen Knoten. Strg: ohne Einrasten.</translation>
    </message>
    <message>
      <source>Drag to move this point.</source>
      <translation>Ziehen verschiebt diesen Punkt.</translation>
    </message>
    <message>
      <source>Drag to move this point. Double-click to delete it.</source>
      <translation>Ziehen verschiebt diesen Punkt. Ein Doppelklick löscht ihn.</translation>
    </message>
    <message>
      <source>Drag to move.</source>
      <translation>Ziehen verschiebt.</translation>
    </message>
    <message>
      <source>Drag to resize the playground.</source>
      <translation>Ziehen ändert die Größe des Spielfelds.</translation>
    </message>
    <message>
      <source>Drag to resize.</source>
      <translation>Ziehen ändert die Größe.</translation>
    </message>
    <message>
      <source>Drag to resize. Ctrl: no snapping.</source>
      <translation>Ziehen ändert die Größe. Strg: ohne Einrasten.</translation>
    </message>
    <message>
      <source>Drag to resize. To set its scale, measure a known length with the ruler.</source>
      <translation>Ziehen ändert die Größe. Für den Maßstab messen Sie eine bekannte Länge mit dem Lineal.</translation>
    </message>
    <message>
      <source>Drag to set the force.</source>
      <translation>Ziehen stellt die Kraft ein.</translation>
    </message>
    <message>
      <source>Drag to set the height.</source>
      <translation>Ziehen setzt die Höhe.</translation>
    </message>
    <message>
      <source>Drag to set the starting velocity, or onto the body's centre for none.</source>
      <translation>Ziehen setzt die Anfangsgeschwindigkeit; auf die Mitte des Körpers gezogen ist sie null.</translation>
    </message>
    <message>
      <source>Drag to set this limit. A double click removes both.</source>
      <translation>Ziehen stellt diesen Anschlag ein. Ein Doppelklick entfernt beide.</translation>
    </message>
    <message>
      <source>Drag to turn the rail.</source>
      <translation>Ziehen dreht die Schiene.</translation>
    </message>
    <message>
      <source>Drag to turn. Shift: steps of 15°. Ctrl: no snapping.</source>
      <translation>Ziehen dreht. Umschalt: Schritte von 15°. Strg: ohne Einrasten.</translation>
    </message>
    <message>
      <source>Drag to where the force acts.</source>
      <translation>Ziehen verschiebt den Angriffspunkt der Kraft.</translation>
    </message>
    <message>
      <source>Drag up or down to raise or lower.</source>
      <translation>Nach oben oder unten ziehen, um zu heben oder zu senken.</translation>
    </message>
    <message>
      <source>Draw a hull</source>
      <translation>Hülle zeichnen</translation>
    </message>
    <message>
      <source>Draw a road</source>
      <translation>Straße zeichnen</translation>
    </message>
    <message>
      <source>Draw a wall</source>
      <translation>Wand zeichnen</translation>
    </message>
    <message>
      <source>Free-Body Diagram</source>
      <translation>Freikörperbild</translation>
    </message>
    <message>
      <source>Grid</source>
      <translation>Raster</translation>
    </message>
    <message>
      <source>Hold Ctrl to drag freely.</source>
      <translation>Halten Sie Strg, um frei zu ziehen.</translation>
    </message>
    <message>
      <source>Joints and Forces</source>
      <translation>Gelenke und Kräfte</translation>
    </message>
    <message>
      <source>Labels each item with its name.</source>
      <translation>Beschriftet jedes Objekt mit seinem Namen.</translation>
    </message>
    <message>
      <source>Let go while moving to throw it.</source>
      <translation>Zum Werfen in der Bewegung loslassen.</translation>
    </message>
    <message>
      <source>Lines things up with their neighbours, and keeps them resting on what is below.</source>
      <translation>Richtet Dinge an ihren Nachbarn aus und lässt sie auf dem ruhen, was darunter liegt.</translation>
    </message>
    <message>
      <source>Marks where the scene has a problem.</source>
      <translation>Markiert, wo die Szene ein Problem hat.</translation>
    </message>
    <message>
      <source>Move %1</source>
      <translation>%1 verschieben</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>Name:</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Namen</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Prefers round angles.</source>
      <translation>Bevorzugt runde Winkel.</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>Probleme</translation>
    </message>
    <message>
      <source>Put the crossing on a road, or on an arm of a junction. Shift places several. Esc cancels.</source>
      <translation>Setzen Sie den Überweg auf eine Straße oder den Arm einer Kreuzung. Mit Umschalt mehrere. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Put the light on a junction, or on a plain road for people to cross. Esc cancels.</source>
      <translation>Setzen Sie die Ampel auf eine Kreuzung, oder für Fußgänger auf eine freie Strecke. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Put the source on the open end of a road. Shift places several. Esc cancels.</source>
      <translation>Setzen Sie die Quelle an ein offenes Straßenende. Umschalt setzt mehrere. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Raise %1</source>
      <translation>%1 anheben</translation>
    </message>
    <message>
      <source>Reference Run</source>
      <translation>Referenzlauf</translation>
    </message>
    <message>
      <source>Rename Node…</source>
      <translation>Knoten umbenennen …</translation>
    </message>
    <message>
      <source>Rename node</source>
      <translation>Knoten umbenennen</translation>
    </message>
    <message>
      <source>Replace the preset by its nodes, links and limbs.</source>
      <translation>Ersetzt die Vorlage durch ihre Knoten, Glieder und Gliedmaßen.</translation>
    </message>
    <message>
      <source>Reshape %1</source>
      <translation>%1 umformen</translation>
    </message>
    <message>
      <source>Resize %1</source>
      <translation>Größe von %1 ändern</translation>
    </message>
    <message>
      <source>Resize the playground</source>
      <translation>Größe des Spielfelds ändern</translation>
    </message>
    <message>
      <source>Roads</source>
      <translation>Straßen</translation>
    </message>
    <message>
      <source>Selects all that the rectangle touches. Esc cancels.</source>
      <translation>Wählt alles aus, was das Rechteck berührt. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Set the velocity of %1</source>
      <translation>Geschwindigkeit von %1 setzen</translation>
    </message>
    <message>
      <source>Shadows</source>
      <translation>Schatten</translation>
    </message>
    <message>
      <source>Shift: along one axis. Ctrl: no snapping. Esc cancels.</source>
      <translation>Umschalt: entlang einer Achse. Strg: ohne Einrasten. Esc bricht ab.</translation>
    </message>
    <message>
      <source>Shows each contact's normal and friction impulse.</source>
      <translation>Zeigt Normal- und Reibungsimpuls jedes Kontakts.</translation>
    </message>
    <message>
      <source>Shows every force on the selection, in newtons.</source>
      <translation>Zeigt jede Kraft auf die Auswahl, in Newton.</translation>
    </message>
    <message>
      <source>Shows how the selection moves.</source>
      <translation>Zeigt, wie sich die Auswahl bewegt.</translation>
    </message>
    <message>
      <source>Shows the creatures.</source>
      <translation>Zeigt die Kreaturen.</translation>
    </message>
    <message>
      <source>Shows the grid, which adapts to the zoom.</source>
      <translation>Zeigt das Raster, das sich dem Zoom anpasst.</translation>
    </message>
    <message>
      <source>Shows the joints and the forces.</source>
      <translation>Zeigt die Gelenke und die Kräfte.</translation>
    </message>
    <message>
      <source>Shows the nodes and links of every creature.</source>
      <translation>Zeigt die Knoten und Glieder jeder Kreatur.</translation>
    </message>
    <message>
      <source>Shows the pictures that lie under the scene.</source>
      <translation>Zeigt die Bilder, die unter der Szene liegen.</translation>
    </message>
    <message>
      <source>Shows the reference run as ghosts.</source>
      <translation>Zeigt den Referenzlauf als Schemen.</translation>
    </message>
    <message>
      <source>Shows the rigid bodies.</source>
      <translation>Zeigt die starren Körper.</translation>
    </message>
    <message>
      <source>Shows the roads, sources and lights.</source>
      <translation>Zeigt die Straßen, Quellen und Ampeln.</translation>
    </message>
    <message>
      <source>Shows the scene's note.</source>
      <translation>Zeigt die Notiz der Szene.</translation>
    </message>
    <message>
      <source>Shows the shadows of solids on the floor.</source>
      <translation>Zeigt die Schatten der Körper auf dem Boden.</translation>
    </message>
    <message>
      <source>Shows the vehicles.</source>
      <translation>Zeigt die Fahrzeuge.</translation>
    </message>
    <message>
      <source>Shows the walls.</source>
      <translation>Zeigt die Wände.</translation>
    </message>
    <message>
      <source>Shows where the selection has been, with marks at equal times.</source>
      <translation>Zeigt, wo die Auswahl war, mit Marken in gleichen Zeitabständen.</translation>
    </message>
    <message>
      <source>Skeletons</source>
      <translation>Skelette</translation>
    </message>
    <message>
      <source>Snap to Angles</source>
      <translation>An Winkeln einrasten</translation>
    </message>
    <message>
      <source>Snap to Grid</source>
      <translation>Am Raster einrasten</translation>
    </message>
    <message>
      <source>Snap to Objects</source>
      <translation>An Objekten einrasten</translation>
    </message>
    <message>
      <source>Trails</source>
      <translation>Spuren</translation>
    </message>
    <message>
      <source>Turn %1</source>
      <translation>%1 drehen</translation>
    </message>
    <message>
      <source>Turn into Editable Nodes</source>
      <translation>In bearbeitbare Knoten umwandeln</translation>
    </message>
    <message>
      <source>Turn into nodes</source>
      <translation>In Knoten umwandeln</translation>
    </message>
    <message>
      <source>Vehicles</source>
      <translation>Fahrzeuge</translation>
    </message>
    <message>
      <source>Velocity and Acceleration</source>
      <translation>Geschwindigkeit und Beschleunigung</translation>
    </message>
    <message>
      <source>Walls</source>
      <translation>Wände</translation>
    </message>
    <message>
      <source>add this connection</source>
      <translation>diese Verbindung hinzufügen</translation>
    </message>
    <message>
      <source>avoiding</source>
      <translation>weicht aus</translation>
    </message>
    <message>
      <source>broken</source>
      <translation>gebrochen</translation>
    </message>
    <message>
      <source>cornered</source>
      <translation>in der Enge</translation>
    </message>
    <message>
      <source>crossing</source>
      <translation>Überweg</translation>
    </message>
    <message>
      <source>hull</source>
      <translation>Hülle</translation>
    </message>
    <message>
      <source>listed arrivals: %1</source>
      <translation>Aufgelistete Ankünfte: %1</translation>
    </message>
    <message>
      <source>node %1</source>
      <translation>Knoten %1</translation>
    </message>
    <message>
      <source>radius %1</source>
      <translation>Radius %1</translation>
    </message>
    <message>
      <source>remove this connection</source>
      <translation>diese Verbindung entfernen</translation>
    </message>
    <message>
      <source>road</source>
      <translation>Straße</translation>
    </message>
    <message>
      <source>signal heads: %1</source>
      <translation>Signalgeber: %1</translation>
    </message>
    <message>
      <source>static</source>
      <translation>ortsfest</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>steckt fest</translation>
    </message>
    <message>
      <source>wall</source>
      <translation>Wand</translation>
    </message>
  </context>
  <context>
    <name>jostle::Toolbox</name>
    <message>
      <source>Draw Creatures</source>
      <translation>Kreaturen zeichnen</translation>
    </message>
    <message>
      <source>Draw Hulls</source>
      <translation>Hüllen zeichnen</translation>
    </message>
    <message>
      <source>Draw Limbs</source>
      <translation>Gliedmaßen zeichnen</translation>
    </message>
    <message>
      <source>Draw Roads</source>
      <translation>Straßen zeichnen</translation>
    </message>
    <message>
      <source>Draw Walls</source>
      <translation>Wände zeichnen</translation>
    </message>
    <message>
      <source>Link Nodes</source>
      <translation>Knoten verbinden</translation>
    </message>
    <message>
      <source>Protractor</source>
      <translation>Winkelmesser</translation>
    </message>
    <message>
      <source>Ruler</source>
      <translation>Lineal</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>Auswählen</translation>
    </message>
  </context>
  <context>
    <name>jostle::TrafficView</name>
    <message>
      <source>Click the junction whose controls you want to compare.</source>
      <translation>Klicken Sie auf die Kreuzung, deren Regelungen Sie vergleichen möchten.</translation>
    </message>
    <message>
      <source>Co&amp;mpare Controls…</source>
      <translation>Regelungen ver&amp;gleichen …</translation>
    </message>
    <message>
      <source>Junction results</source>
      <translation>Ergebnisse der Kreuzung</translation>
    </message>
    <message>
      <source>Other Direction</source>
      <translation>Gegenrichtung</translation>
    </message>
    <message>
      <source>Press Play on a scene with roads to see its queues, delay and throughput.</source>
      <translation>Starten Sie eine Szene mit Straßen, um Warteschlangen, Verlustzeit und Durchsatz zu sehen.</translation>
    </message>
    <message>
      <source>Queue %1</source>
      <translation>Schlange %1</translation>
    </message>
    <message>
      <source>Queues</source>
      <translation>Staus</translation>
    </message>
    <message>
      <source>Queues, delay and throughput</source>
      <translation>Warteschlangen, Verlustzeit und Durchsatz</translation>
    </message>
    <message>
      <source>Run the selected junction under each control, and compare the delays</source>
      <translation>Die gewählte Kreuzung mit jeder Regelung laufen lassen und die Verlustzeiten vergleichen</translation>
    </message>
    <message>
      <source>Show the roads' other direction</source>
      <translation>Die Gegenrichtung der Straßen zeigen</translation>
    </message>
    <message>
      <source>The light whose queues and phases are shown</source>
      <translation>Die Ampel, deren Warteschlangen und Phasen gezeigt werden</translation>
    </message>
    <message>
      <source>This scene has no traffic. Add a road, a source and a light.</source>
      <translation>Diese Szene hat keinen Verkehr. Fügen Sie eine Straße, eine Quelle und eine Ampel hinzu.</translation>
    </message>
    <message>
      <source>Time-space diagram</source>
      <translation>Zeit-Weg-Diagramm</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>Verkehr</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>Was gezeigt wird</translation>
    </message>
  </context>
  <context>
    <name>jostle::TransportActions</name>
    <message>
      <source>&amp;Keep as Reference</source>
      <translation>Als &amp;Referenz behalten</translation>
    </message>
    <message>
      <source>&amp;Loop</source>
      <translation>Sch&amp;leife</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Anhalten</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Abspielen</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
      <source>&amp;Slower</source>
      <translation>Lan&amp;gsamer</translation>
    </message>
    <message>
      <source>End the run, and go back to the scene as it is drawn</source>
      <translation>Beendet den Lauf und kehrt zur gezeichneten Szene zurück</translation>
    </message>
    <message>
      <source>F&amp;aster</source>
      <translation>&amp;Schneller</translation>
    </message>
    <message>
      <source>Go back one step</source>
      <translation>Geht einen Schritt zurück</translation>
    </message>
    <message>
      <source>Go on by one step</source>
      <translation>Geht einen Schritt weiter</translation>
    </message>
    <message>
      <source>Go to &amp;End</source>
      <translation>Zum &amp;Ende</translation>
    </message>
    <message>
      <source>Go to S&amp;tart</source>
      <translation>Zum An&amp;fang</translation>
    </message>
    <message>
      <source>Go to step 0, and keep the run</source>
      <translation>Geht zu Schritt 0 und behält den Lauf</translation>
    </message>
    <message>
      <source>Go to the last recorded step</source>
      <translation>Geht zum letzten aufgezeichneten Schritt</translation>
    </message>
    <message>
      <source>Keep this run to compare the next with: as ghosts on the canvas and dashes in the charts</source>
      <translation>Behält diesen Lauf zum Vergleich mit dem nächsten: als Schemen auf der Zeichenfläche und gestrichelt in den Diagrammen</translation>
    </message>
    <message>
      <source>Play faster</source>
      <translation>Spielt schneller ab</translation>
    </message>
    <message>
      <source>Play more slowly</source>
      <translation>Spielt langsamer ab</translation>
    </message>
    <message>
      <source>Play or pause (%1)</source>
      <translation>Abspielen oder anhalten (%1)</translation>
    </message>
    <message>
      <source>Play the recorded steps over and over</source>
      <translation>Spielt die aufgezeichneten Schritte immer wieder ab</translation>
    </message>
    <message>
      <source>Run the scene, or pause it</source>
      <translation>Startet die Szene oder hält sie an</translation>
    </message>
    <message>
      <source>Step &amp;Back</source>
      <translation>Schritt zurüc&amp;k</translation>
    </message>
    <message>
      <source>Step &amp;Forward</source>
      <translation>Schritt &amp;vor</translation>
    </message>
  </context>
  <context>
    <name>jostle::VideoDialog</name>
    <message>
      <source>&amp;From (s)</source>
      <translation>&amp;Von (s)</translation>
    </message>
    <message>
      <source>&amp;Height</source>
      <translation>&amp;Höhe</translation>
    </message>
    <message>
      <source>&amp;Pictures a second</source>
      <translation>Bil&amp;der je Sekunde</translation>
    </message>
    <message>
      <source>&amp;To (s)</source>
      <translation>&amp;Bis (s)</translation>
    </message>
    <message>
      <source>&amp;Width</source>
      <translation>B&amp;reite</translation>
    </message>
    <message>
      <source>Animated GIF</source>
      <translation>Animiertes GIF</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Export Video</source>
      <translation>Video exportieren</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren …</translation>
    </message>
    <message>
      <source>F&amp;ormat</source>
      <translation>F&amp;ormat</translation>
    </message>
    <message>
      <source>It shows what the canvas shows now, at the run's own speed.</source>
      <translation>Es zeigt, was die Zeichenfläche jetzt zeigt, im Tempo des Laufs.</translation>
    </message>
    <message>
      <source>MP4 and GIF files need the program ffmpeg, which is not installed.</source>
      <translation>MP4- und GIF-Dateien brauchen das Programm ffmpeg, das nicht installiert ist.</translation>
    </message>
    <message>
      <source>MP4 video</source>
      <translation>MP4-Video</translation>
    </message>
    <message>
      <source>Numbered PNG pictures</source>
      <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
      <source>With the &amp;charts that are in sight</source>
      <translation>&amp;Mit den sichtbaren Diagrammen</translation>
    </message>
    <message>
      <source>Writing the video…</source>
      <translation>Video wird geschrieben …</translation>
    </message>
  </context>
  <context>
    <name>jostle::Workbench</name>
    <message>
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Jostle ended before “%1” was saved. Your work up to %2 was kept.</source>
      <translation>Jostle wurde beendet, bevor „%1“ gespeichert war. Ihre Arbeit bis %2 ist erhalten.</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>Wiederherstellen</translation>
    </message>
  </context>
  <context>
    <name>jostle::Workspace</name>
    <message>
      <source>Contacts</source>
      <translation>Kontakte</translation>
    </message>
    <message>
      <source>Energy</source>
      <translation>Energie</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Give every panel a title bar by which you can drag it</source>
      <translation>Gibt jedem Bereich eine Titelleiste, an der Sie ihn ziehen können</translation>
    </message>
    <message>
      <source>Impulses</source>
      <translation>Impulse</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>Eigenschaften</translation>
    </message>
    <message>
      <source>My Charts</source>
      <translation>Eigene</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Palette</source>
      <translation>Palette</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>Probleme</translation>
    </message>
    <message>
      <source>Re&amp;arrange Panels</source>
      <translation>Bereiche &amp;umordnen</translation>
    </message>
    <message>
      <source>Solver</source>
      <translation>Löser</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>Verkehr</translation>
    </message>
  </context>
</TS>
