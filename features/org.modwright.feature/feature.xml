<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.modwright.feature" label="Modwright" version="0.1.0.qualifier">
  <!-- The other bundles follow from its manifest. -->
  <plugin id="org.modwright.cli" version="0.0.0"/>
</feature>
