<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chordline+json">
    <comment>Chordline project</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.chordline.Chordline"/>
    <glob pattern="*.chordline"/>
  </mime-type>
</mime-info>
