<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="https://modwright.org/oni/base" class="org.modwright.oni.model.base.BasePackage"/>
    <package uri="https://modwright.org/oni/mesh" class="org.modwright.oni.model.mesh.MeshPackage"/>
    <package uri="https://modwright.org/oni/level" class="org.modwright.oni.model.level.LevelPackage"/>
    <package uri="https://modwright.org/oni/legacy" class="org.modwright.oni.model.legacy.LegacyPackage"/>
    <package uri="https://modwright.org/oni/terms" class="org.modwright.oni.model.terms.TermsPackage"/>
    <package uri="https://modwright.org/oni/data" class="org.modwright.oni.model.data.DataPackage"/>
    <package uri="https://modwright.org/oni/sound" class="org.modwright.oni.model.sound.SoundPackage"/>
    <package uri="https://modwright.org/oni/animation" class="org.modwright.oni.model.animation.AnimationPackage"/>
  </extension>
</plugin>
