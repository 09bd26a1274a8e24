<?xml version="1.0" encoding="UTF-8"?>
<project name="package" default="cli">
  <!-- The command is the bundles merged into one jar. Signatures are dropped: they cost start-up time and bar CDS. -->
  <target name="cli">
    <fileset id="jars" dir="target/repository/plugins" includes="*.jar" excludes="org.eclipse.osgi_* org.modwright.packaging_* org.objectweb.asm_*"/>
    <delete dir="target/cli"/>
    <unzip dest="target/cli">
      <fileset refid="jars"/>
      <patternset excludes="META-INF/** OSGI-*/** module-info.class plugin.* model/**"/>
    </unzip>
    <!-- Each EMF jar keeps its messages in a file of this one name. -->
    <concat destfile="target/cli/plugin.properties" fixlastline="true" encoding="ISO-8859-1" outputencoding="ISO-8859-1">
      <restrict>
        <name name="plugin.properties"/>
        <archives><zips><fileset refid="jars"/></zips></archives>
      </restrict>
    </concat>
    <java classname="org.modwright.packaging.PlainRecords" fork="true" jvm="${java.home}/bin/java" failonerror="true">
      <classpath><fileset dir="target/repository/plugins" includes="org.modwright.packaging_* org.objectweb.asm_*"/></classpath>
      <arg file="target/cli/org/modwright"/>
    </java>
    <jar destfile="target/modwright-cli.jar" basedir="target/cli">
      <manifest><attribute name="Main-Class" value="org.modwright.cli.Main"/></manifest>
    </jar>
  </target>
</project>
