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
    <package uri="https://modwright.org/oni/motion" class="org.modwright.oni.model.motion.MotionPackage"/>
    <package uri="https://modwright.org/oni/environment" class="org.modwright.oni.model.environment.EnvironmentPackage"/>
    <package uri="https://modwright.org/oni/texture" class="org.modwright.oni.model.texture.TexturePackage"/>
    <package uri="https://modwright.org/oni/body" class="org.modwright.oni.model.body.BodyPackage"/>
    <package uri="https://modwright.org/oni/character" class="org.modwright.oni.model.character.CharacterPackage"/>
    <package uri="https://modwright.org/oni/weapon" class="org.modwright.oni.model.weapon.WeaponPackage"/>
    <package uri="https://modwright.org/oni/fixture" class="org.modwright.oni.model.fixture.FixturePackage"/>
    <package uri="https://modwright.org/oni/game" class="org.modwright.oni.model.game.GamePackage"/>
    <package uri="https://modwright.org/oni/page" class="org.modwright.oni.model.page.PagePackage"/>
    <package uri="https://modwright.org/oni/window" class="org.modwright.oni.model.window.WindowPackage"/>
    <package uri="https://modwright.org/oni/engine" class="org.modwright.oni.model.engine.EnginePackage"/>
    <package uri="https://modwright.org/oni/action" class="org.modwright.oni.model.action.ActionPackage"/>
    <package uri="https://modwright.org/oni/ai" class="org.modwright.oni.model.ai.AiPackage"/>
    <package uri="https://modwright.org/oni/audio" class="org.modwright.oni.model.audio.AudioPackage"/>
    <package uri="https://modwright.org/oni/effect" class="org.modwright.oni.model.effect.EffectPackage"/>
    <package uri="https://modwright.org/oni/form" class="org.modwright.oni.model.form.FormPackage"/>
    <package uri="https://modwright.org/oni/parameter" class="org.modwright.oni.model.parameter.ParameterPackage"/>
    <package uri="https://modwright.org/oni/placed" class="org.modwright.oni.model.placed.PlacedPackage"/>
    <package uri="https://modwright.org/oni/surface" class="org.modwright.oni.model.surface.SurfacePackage"/>
    <package uri="https://modwright.org/oni/melee" class="org.modwright.oni.model.melee.MeleePackage"/>
    <package uri="https://modwright.org/oni/patrol" class="org.modwright.oni.model.patrol.PatrolPackage"/>
  </extension>
</plugin>
