<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jostle-scene">
    <comment>Jostle scene</comment>
    <comment xml:lang="de">Jostle-Szene</comment>
    <sub-class-of type="application/json"/>
    <icon name="jostle"/>
    <glob pattern="*.jostle"/>
  </mime-type>
  <mime-type type="application/x-jostle-recording">
    <comment>Jostle recording</comment>
    <comment xml:lang="de">Jostle-Aufzeichnung</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="jostle"/>
    <glob pattern="*.jostlerec"/>
  </mime-type>
</mime-info>
