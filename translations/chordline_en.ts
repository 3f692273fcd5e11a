<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>chordline::ui::OutlookView</name>
    <message numerus="yes">
        <source>In %n beat(s)</source>
        <translation>
            <numerusform>In %n beat</numerusform>
            <numerusform>In %n beats</numerusform>
        </translation>
    </message>
</context>
</TS>
