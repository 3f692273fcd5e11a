<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.chordline.Chordline</id>
  <name>Chordline</name>
  <summary>See, hear and correct the chords of any recording</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Chordline finds the chords, beats, key and sections of a recording, offline. It shows them as a timeline to
      annotate, as a chart to play along with, and as scores across a corpus.
    </p>
  </description>
  <launchable type="desktop-id">org.chordline.Chordline.desktop</launchable>
  <provides>
    <binary>chordline</binary>
    <binary>chordline-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
