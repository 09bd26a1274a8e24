<?xml version="1.0" encoding="UTF-8"?>
<project name="package" default="all">
  <property name="root" location="../.."/>
  <property name="products" location="target/products/modwright"/>
  <property name="mac" value="Eclipse.app/Contents/Eclipse"/>

  <condition property="arch" value="aarch64" else="x86_64"><os arch="aarch64"/></condition>
  <condition property="host" value="macos-${arch}"><os family="mac"/></condition>
  <condition property="host" value="windows-${arch}" else="linux-${arch}"><os family="windows"/></condition>
  <condition property="host.product" value="macosx/cocoa/${arch}/${mac}"><os family="mac"/></condition>
  <condition property="host.product" value="win32/win32/${arch}" else="linux/gtk/${arch}"><os family="windows"/></condition>

  <!-- What a user unpacks. -->
  <macrodef name="assemble">
    <attribute name="product"/>
    <attribute name="into"/>
    <sequential>
      <delete dir="@{into}"/>
      <copy todir="@{into}/workbench">
        <fileset dir="${products}/@{product}" includes="plugins/** configuration/config.ini configuration/*simpleconfigurator/*"/>
      </copy>
      <copy todir="@{into}/lib" file="../org.modwright.command/target/modwright-cli.jar"/>
      <copy todir="@{into}">
        <fileset dir="bin"/>
        <fileset dir="." includes="licenses/*"/>
        <fileset dir="${root}" includes="README.md LICENSE NOTICE.md docs/** examples/**" excludes="**/build/** examples/**/.*/**"/>
      </copy>
      <chmod perm="755" dir="@{into}" includes="modwright modwright-workbench onisplit"/>
    </sequential>
  </macrodef>

  <macrodef name="tar-up">
    <attribute name="name"/>
    <attribute name="dir"/>
    <attribute name="starter" default="modwright-workbench"/>
    <sequential>
      <tar destfile="target/modwright-@{name}.tar.gz" compression="gzip" longfile="posix">
        <tarfileset prefix="modwright" dir="@{dir}" excludes="modwright* onisplit* runtime/bin/* runtime/lib/jspawnhelper"/>
        <tarfileset prefix="modwright" dir="@{dir}" includes="modwright onisplit runtime/bin/* runtime/lib/jspawnhelper" filemode="755"/>
        <tarfileset fullpath="modwright/@{starter}" file="@{dir}/modwright-workbench" filemode="755"/>
      </tar>
    </sequential>
  </macrodef>

  <macrodef name="zip-up">
    <attribute name="name"/>
    <attribute name="dir"/>
    <sequential>
      <zip destfile="target/modwright-@{name}.zip">
        <zipfileset prefix="modwright" dir="@{dir}" excludes="modwright modwright-workbench onisplit"/>
      </zip>
    </sequential>
  </macrodef>

  <target name="host">
    <assemble product="${host.product}" into="target/modwright"/>
  </target>

  <!-- The Finder runs a script whose name ends in .command. -->
  <target name="archives" if="archives">
    <assemble product="linux/gtk/x86_64" into="target/stage"/>
    <tar-up name="linux-x86_64" dir="target/stage"/>
    <assemble product="macosx/cocoa/x86_64/${mac}" into="target/stage"/>
    <tar-up name="macos-x86_64" dir="target/stage" starter="modwright-workbench.command"/>
    <assemble product="macosx/cocoa/aarch64/${mac}" into="target/stage"/>
    <tar-up name="macos-aarch64" dir="target/stage" starter="modwright-workbench.command"/>
    <assemble product="win32/win32/x86_64" into="target/stage"/>
    <zip-up name="windows-x86_64" dir="target/stage"/>
    <zip destfile="target/modwright-p2-repository.zip" basedir="target/repository"/>
  </target>

  <target name="with-java" if="with-java" xmlns:if="ant:if" xmlns:unless="ant:unless">
    <assemble product="${host.product}" into="target/stage"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.se,jdk.charsets,jdk.unsupported,jdk.xml.dom,jdk.zipfs --no-header-files --no-man-pages"/>
      <arg value="--output"/>
      <arg file="target/stage/runtime"/>
    </exec>
    <!-- jlink leaves out the archive of classes that halves Java's time to start. -->
    <exec executable="${basedir}/target/stage/runtime/bin/java" failonerror="true"><arg value="-Xshare:dump"/></exec>
    <condition property="on.windows"><os family="windows"/></condition>
    <condition property="starter" value="modwright-workbench.command" else="modwright-workbench"><os family="mac"/></condition>
    <zip-up if:set="on.windows" name="${host}-with-java" dir="target/stage"/>
    <tar-up unless:set="on.windows" name="${host}-with-java" dir="target/stage" starter="${starter}"/>
  </target>

  <target name="all" depends="host,archives,with-java"/>
</project>
