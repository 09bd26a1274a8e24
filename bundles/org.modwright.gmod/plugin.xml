<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="https://modwright.org/gmod" class="org.modwright.gmod.model.GmodPackage"/>
  </extension>
</plugin>
