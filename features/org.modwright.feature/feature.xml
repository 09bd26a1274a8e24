<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.modwright.feature" label="Modwright" version="0.1.0.qualifier">
  <description>A modding workbench for Oni and Golgotha.</description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Eclipse Public License 2.0</license>

  <plugin id="org.modwright.cli" version="0.0.0"/>
  <plugin id="org.modwright.workbench" version="0.0.0"/>

  <!-- Needed at run time, though no manifest of ours asks for them. The rest follows from the manifests. -->
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0" os="linux" ws="gtk"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" version="0.0.0" os="linux" ws="gtk" arch="aarch64"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" os="linux" ws="gtk" arch="x86_64"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" version="0.0.0" os="win32" ws="win32" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" version="0.0.0" os="macosx" ws="cocoa" arch="aarch64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" version="0.0.0" os="macosx" ws="cocoa" arch="x86_64"/>
</feature>
