<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.jostle.Jostle</id>
  <name>Jostle</name>
  <summary>Build a scene, run it, and chart every contact</summary>
  <summary xml:lang="de">Eine Szene bauen, simulieren und jeden Kontakt auswerten</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Jostle is a workbench for things that bump into each other. Drag rigid bodies, creatures, walls, roads and
      traffic lights into one scene and run it. Click any contact to see its normal and friction impulse over time,
      and read in the ledger where every joule went.
    </p>
  </description>
  <launchable type="desktop-id">jostle.desktop</launchable>
  <provides>
    <binary>jostle</binary>
    <binary>jostle-cli</binary>
    <mediatype>application/x-jostle-scene</mediatype>
    <mediatype>application/x-jostle-recording</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
