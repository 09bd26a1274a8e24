<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.modwright.feature"><category name="modwright"/></feature>
  <category-def name="modwright" label="Modwright"/>
</site>
