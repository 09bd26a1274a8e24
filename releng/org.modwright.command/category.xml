<?xml version="1.0" encoding="UTF-8"?>
<site>
  <bundle id="org.modwright.cli"/>
  <bundle id="org.modwright.packaging"/>
</site>
