<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The application -->
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.modwright.workbench.app.Application"/></application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Modwright" application="org.modwright.workbench.application">
      <property name="appName" value="Modwright"/>
      <property name="windowImages" value="icons/logo16.svg,icons/logo32.svg,icons/logo256.svg"/>
      <property name="aboutImage" value="icons/logo.svg"/>
      <property name="aboutText" value="Modwright 0.1.0&#10;&#10;A modding workbench for Oni and Golgotha, built on the Eclipse platform, EMF and Xtext."/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.modwright.workbench.modding" name="Modding" icon="icons/logo16.svg" class="org.modwright.workbench.app.Perspective"/>
  </extension>
  <!-- An activity that is never enabled hides what the platform offers and a modder has no use for. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.modwright.workbench.hidden" name="Hidden">
      <enabledWhen><with variable="activeWorkbenchWindow"><equals value="never"/></with></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.modwright.workbench.hidden" pattern="org\.eclipse\.(team|compare(?!/.*CompareEditor)|debug|search).*"/>
    <activityPatternBinding activityId="org.modwright.workbench.hidden" pattern=".*ConsolePreferencePage"/>
    <activityPatternBinding activityId="org.modwright.workbench.hidden"
        pattern="org\.eclipse\.ui[.a-z]*/.*(ProblemView|AllMarkersView|importer\.|[wW]orkingSet|wizards\.new\.project|UntitledTextFile|[bB]ookmark|Task|Spelling|[qQ]uickDiff|Perspectives|SmartImport|smartImport|[uU]riScheme).*"/>
  </extension>

  <!-- The console's page of ANSI colours wants the debugger's page above it, and logs a warning without. Both are hidden. -->
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.eclipse.debug.ui.ConsolePreferencePage" name="Console" class="org.eclipse.ui.internal.dialogs.EmptyPreferencePage"/>
  </extension>

  <!-- Projects -->
  <extension id="mod" name="Mod" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.modwright.workbench.build.ModNature"/></runtime>
    <builder id="org.modwright.workbench.builder"/>
  </extension>
  <extension id="builder" name="Modwright" point="org.eclipse.core.resources.builders">
    <builder hasNature="true"><run class="org.modwright.workbench.build.ModBuilder"/></builder>
  </extension>
  <extension id="problem" name="Mod problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.modwright.workbench.problem" class="org.modwright.workbench.editor.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.modwright.workbench.newLevel" name="Oni Level" project="true" icon="icons/level.svg"
            class="org.modwright.workbench.wizards.StarterWizard$Level"/>
    <wizard id="org.modwright.workbench.newMod" name="Oni Mod" project="true" icon="icons/export.svg"
            class="org.modwright.workbench.wizards.StarterWizard$OniMod"/>
    <wizard id="org.modwright.workbench.newModel" name="Golgotha Model" project="true" icon="icons/model.svg"
            class="org.modwright.workbench.wizards.StarterWizard$Model"/>
    <wizard id="org.modwright.workbench.newExample" name="Copy of an Example" project="true" icon="icons/example.svg"
            class="org.modwright.workbench.wizards.ExampleWizard"/>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <wizard id="org.modwright.workbench.import" name="Oni or Golgotha Files as Text" icon="icons/import.svg"
            class="org.modwright.workbench.wizards.ImportWizard"/>
  </extension>

  <!-- Editors -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.modwright.workbench.modw" name="Modwright source" base-type="org.eclipse.core.runtime.text"
                  file-extensions="modw" default-charset="UTF-8" describer="org.modwright.workbench.editor.SavedEncoding"/>
    <content-type id="org.modwright.workbench.bsl" name="Oni script" base-type="org.eclipse.core.runtime.text"
                  file-extensions="bsl" default-charset="UTF-8" describer="org.modwright.workbench.editor.SavedEncoding$OrLatin1"/>
    <content-type id="org.modwright.workbench.package" name="Text of a package" base-type="org.eclipse.core.runtime.text"
                  file-extensions="cfg" default-charset="UTF-8" describer="org.modwright.workbench.editor.SavedEncoding$OrLatin1"/>
    <content-type id="org.modwright.workbench.text" name="Patch or model" base-type="org.eclipse.core.runtime.text"
                  file-extensions="oni-patch,obj,mtl,dae,gltf" default-charset="UTF-8" describer="org.modwright.workbench.editor.SavedEncoding"/>
    <!-- The platform believes an XML declaration, even where the bytes belie it. -->
    <content-type id="org.modwright.workbench.xml" name="XML of a mod" base-type="org.eclipse.core.runtime.xml" priority="high"
                  file-extensions="xml" describer="org.modwright.workbench.editor.SavedEncoding"/>
    <content-type id="org.modwright.workbench.settings" name="Modwright settings" base-type="org.eclipse.core.runtime.text"
                  file-extensions="toml" default-charset="UTF-8" describer="org.modwright.workbench.editor.SavedEncoding"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.modwright.workbench.inspector" name="Inspector" extensions="oni,gmod,dat" default="true" icon="icons/binary.svg"
            class="org.modwright.workbench.inspector.Inspector" contributorClass="org.modwright.workbench.inspector.InspectorActions"/>
    <editor id="org.modwright.workbench.media" name="Models, Images and Sounds" default="true" icon="icons/binary.svg"
            extensions="glb,bin,blend,png,tga,dds,jpg,jpeg,bmp,tif,tiff,gtx,wav,aif,aiff,aifc,afc,raw,sep,zip"
            class="org.modwright.workbench.pages.MediaPage"/>
    <editor id="org.modwright.workbench.welcome" name="Welcome" icon="icons/logo16.svg" class="org.modwright.workbench.pages.Welcome"/>
    <editor id="org.modwright.workbench.schema" name="Schema" icon="icons/list.svg" class="org.modwright.workbench.pages.SchemaBrowser"/>
    <editor id="org.modwright.workbench.game" name="Game" icon="icons/game.svg" class="org.modwright.workbench.pages.GamePage"/>
    <editorContentTypeBinding contentTypeId="org.modwright.workbench.modw" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
    <editorContentTypeBinding contentTypeId="org.modwright.workbench.bsl" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
    <editorContentTypeBinding contentTypeId="org.eclipse.core.runtime.xml" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.editors.documentProviders">
    <provider id="org.modwright.workbench.safeSave" inputTypes="org.eclipse.ui.part.FileEditorInput,org.eclipse.ui.ide.FileStoreEditorInput"
              class="org.modwright.workbench.editor.SafeSave"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="org.modwright.workbench.modw" icon="icons/source.svg"/>
    <icon contentType="org.modwright.workbench.bsl" icon="icons/script.svg"/>
    <icon contentType="org.eclipse.core.runtime.xml" icon="icons/xml.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.Colouring"/>
    <presentationReconciler contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.Colouring"/>
    <presentationReconciler contentType="org.eclipse.core.runtime.xml" class="org.modwright.workbench.editor.Colouring"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.Folding"/>
    <foldingReconciler contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.Folding"/>
    <foldingReconciler contentType="org.eclipse.core.runtime.xml" class="org.modwright.workbench.editor.Folding"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.Completions"/>
    <contentAssistProcessor contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.ScriptCompletions"/>
    <contentAssistProcessor contentType="org.eclipse.core.runtime.xml" class="org.modwright.workbench.editor.Completions"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.LineFixes"/>
    <quickAssistProcessor contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.LineFixes"/>
    <quickAssistProcessor contentType="org.eclipse.core.runtime.xml" class="org.modwright.workbench.editor.LineFixes"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.Hovers"/>
    <hoverProvider contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.Hovers"/>
    <hoverProvider contentType="org.eclipse.core.runtime.xml" class="org.modwright.workbench.editor.Hovers"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.Indentation"/>
    <autoEditStrategy contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.Indentation$WithTabs"/>
    <autoEditStrategy contentType="org.eclipse.core.runtime.xml" class="org.modwright.workbench.editor.Indentation"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="org.modwright.workbench.modw" class="org.modwright.workbench.editor.Brackets"/>
    <characterPairMatcher contentType="org.modwright.workbench.bsl" class="org.modwright.workbench.editor.Brackets"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.modwright.workbench.definitions" name="Definitions" activate="true"
                       targetId="org.eclipse.ui.genericeditor.GenericEditor" class="org.modwright.workbench.editor.Hyperlinks"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.texteditor.ITextEditor" class="org.modwright.workbench.editor.OutlineAdapter">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>

  <!-- Views -->
  <extension point="org.eclipse.ui.views">
    <category id="org.modwright.workbench.views" name="Modwright"/>
    <view id="org.modwright.workbench.explanation" name="Explanation" category="org.modwright.workbench.views" icon="icons/info.svg"
          class="org.modwright.workbench.views.ExplanationView"/>
    <view id="org.modwright.workbench.preview" name="3D" category="org.modwright.workbench.views" icon="icons/model.svg"
          class="org.modwright.workbench.preview.PreviewView"/>
    <view id="org.modwright.workbench.links" name="Links" category="org.modwright.workbench.views" icon="icons/link.svg"
          class="org.modwright.workbench.views.LinksView"/>
    <view id="org.modwright.workbench.budget" name="Budget" category="org.modwright.workbench.views" icon="icons/budget.svg"
          class="org.modwright.workbench.views.BudgetView"/>
    <view id="org.modwright.workbench.references" name="References" category="org.modwright.workbench.views" icon="icons/incoming.svg"
          class="org.modwright.workbench.views.ReferencesView"/>
    <view id="org.modwright.workbench.problems" name="Problems" category="org.modwright.workbench.views" icon="icons/warning.svg"
          class="org.modwright.workbench.views.ProblemsView"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerField id="org.modwright.workbench.ruleColumn" name="Rule" class="org.modwright.workbench.views.ProblemsView$RuleColumn"/>
    <markerContentGenerator id="org.modwright.workbench.problemsContent" name="Problems">
      <markerFieldReference id="org.eclipse.ui.ide.severityAndDescriptionField" visible="true"/>
      <markerFieldReference id="org.eclipse.ui.ide.resourceField" visible="true"/>
      <markerFieldReference id="org.eclipse.ui.ide.locationField" visible="true"/>
      <markerFieldReference id="org.modwright.workbench.ruleColumn" visible="true"/>
      <markerFieldReference id="org.eclipse.ui.ide.pathField" visible="false"/>
      <markerTypeReference id="org.eclipse.core.resources.problemmarker"/>
    </markerContentGenerator>
  </extension>

  <!-- Commands -->
  <extension point="org.eclipse.ui.commands">
    <category id="org.modwright.workbench.commands" name="Modwright"/>
    <command id="org.modwright.workbench.openFolder" name="Open Folder" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.wizards.OpenFolder"/>
    <command id="org.modwright.workbench.importFiles" name="Import Files" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.wizards.ImportWizard$Open"/>
    <command id="org.modwright.workbench.export" name="Export Mod" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.ship.ExportWizard$Open"/>
    <command id="org.modwright.workbench.play" name="Play" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.ship.PlayMod"/>
    <command id="org.modwright.workbench.restore" name="Restore the Game" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.ship.PlayMod$Restore"/>
    <command id="org.modwright.workbench.setCommand" name="Set the Game's Command" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.ship.PlayMod$SetCommand"/>
    <command id="org.modwright.workbench.compare" name="Compare Fields" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.compare.CompareAssets"/>
    <command id="org.modwright.workbench.goToName" name="Go to Name" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.commands.GoToName"/>
    <command id="org.modwright.workbench.switchTheme" name="Switch Between Light and Dark" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.app.SwitchTheme"/>
    <command id="org.modwright.workbench.show.welcome" name="Welcome" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.pages.ShowPage"/>
    <command id="org.modwright.workbench.show.game" name="Game" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.pages.ShowPage"/>
    <command id="org.modwright.workbench.show.schema" name="Schema" categoryId="org.modwright.workbench.commands"
             defaultHandler="org.modwright.workbench.pages.ShowPage"/>
    <command id="org.modwright.workbench.rename" name="Rename in Every File" categoryId="org.modwright.workbench.commands"/>
    <command id="org.modwright.workbench.format" name="Format" categoryId="org.modwright.workbench.commands"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.modwright.workbench.inSource">
      <with variable="activePartId"><equals value="org.eclipse.ui.genericeditor.GenericEditor"/></with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.modwright.workbench.rename" class="org.modwright.workbench.commands.Rename">
      <activeWhen><reference definitionId="org.modwright.workbench.inSource"/></activeWhen>
    </handler>
    <handler commandId="org.modwright.workbench.format" class="org.modwright.workbench.commands.Format">
      <activeWhen><reference definitionId="org.modwright.workbench.inSource"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="org.modwright.workbench.commands.FindReferences">
      <activeWhen><reference definitionId="org.modwright.workbench.inSource"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+O" commandId="org.modwright.workbench.openFolder" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+T" commandId="org.modwright.workbench.goToName" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F9" commandId="org.modwright.workbench.play" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F2" commandId="org.modwright.workbench.rename" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"
         contextId="org.eclipse.ui.genericeditor.genericEditorContext"/>
    <key sequence="M1+M2+F" commandId="org.modwright.workbench.format" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"
         contextId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <command commandId="org.modwright.workbench.openFolder" label="Open Folder…" mnemonic="O" icon="icons/folder.svg"/>
      <command commandId="org.modwright.workbench.importFiles" label="Import Files…" mnemonic="I" icon="icons/import.svg"/>
      <command commandId="org.modwright.workbench.export" label="Export Mod…" mnemonic="E" icon="icons/export.svg"/>
      <command commandId="org.modwright.workbench.compare" label="Compare Fields" mnemonic="p"/>
    </menuContribution>
    <menuContribution locationURI="menu:project?after=play">
      <command commandId="org.modwright.workbench.play" label="Play" mnemonic="P" icon="icons/play.svg"/>
      <command commandId="org.modwright.workbench.restore" label="Restore the Game" mnemonic="R"/>
      <command commandId="org.modwright.workbench.setCommand" label="Set the Game's Command…" mnemonic="C"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.modwright.workbench.compare" label="Compare Fields" mnemonic="p"/>
      <command commandId="org.modwright.workbench.export" label="Export Mod…" mnemonic="x" icon="icons/export.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:source?after=additions">
      <command commandId="org.eclipse.ui.edit.text.contentAssist.proposals" label="Complete" mnemonic="C"/>
      <command commandId="org.eclipse.jdt.ui.edit.text.java.correction.assist.proposals" label="Quick Fix" mnemonic="Q" icon="icons/fix.svg"/>
      <command commandId="org.modwright.workbench.rename" label="Rename…" mnemonic="R"/>
      <command commandId="org.modwright.workbench.format" label="Format" mnemonic="F"/>
    </menuContribution>
    <menuContribution locationURI="menu:navigate?after=open.ext">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Definition" mnemonic="D"/>
      <command commandId="org.eclipse.ui.genericeditor.findReferences" label="Find References" mnemonic="R"/>
      <command commandId="org.modwright.workbench.goToName" label="Go to Name…" mnemonic="N"/>
      <command commandId="org.eclipse.ui.navigate.openResource" label="Go to File…" mnemonic="F"/>
      <command commandId="org.modwright.workbench.show.game" label="Browse the Game" mnemonic="G" icon="icons/game.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:window?after=layout">
      <command commandId="org.modwright.workbench.switchTheme" label="Switch Between Light and Dark" mnemonic="D"/>
    </menuContribution>
    <menuContribution locationURI="menu:help?after=helpStart">
      <command commandId="org.modwright.workbench.show.welcome" label="Welcome" mnemonic="W" icon="icons/logo16.svg"/>
      <command commandId="org.modwright.workbench.show.schema" label="Schema" mnemonic="S" icon="icons/list.svg"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.workbench.file?after=new.group">
      <command commandId="org.modwright.workbench.openFolder" label="Open Folder" mnemonic="O" icon="icons/folder.svg"/>
      <command commandId="org.modwright.workbench.importFiles" label="Import Files" mnemonic="I" icon="icons/import.svg"/>
      <command commandId="org.modwright.workbench.show.game" label="Browse the Game" tooltip="Browse the Game" icon="icons/game.svg"/>
      <command commandId="org.modwright.workbench.play" label="Play" tooltip="Play" icon="icons/play.svg"/>
      <command commandId="org.eclipse.ui.views.showView" label="Show in 3D" tooltip="Show in 3D" icon="icons/model.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.modwright.workbench.preview"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Definition" mnemonic="D"/>
      <command commandId="org.modwright.workbench.rename" label="Rename…" mnemonic="n"/>
      <command commandId="org.modwright.workbench.format" label="Format" mnemonic="F"/>
    </menuContribution>
  </extension>

  <!-- Colours: these are the light theme's, and dark.css has the dark one's. -->
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.modwright.workbench.colours" label="Modwright"/>
    <colorDefinition id="org.modwright.workbench.keyword" label="Keyword" value="140,30,150" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.comment" label="Comment" value="88,125,92" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.string" label="Text in quotes" value="165,70,20" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.number" label="Number" value="10,115,100" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.type" label="Template" value="150,100,0" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.property" label="Field" value="25,80,175" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.variable" label="Name" value="0,100,140" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.muted" label="Remark" value="115,120,128" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.ink" label="Bytes" value="30,33,38" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.paper" label="Background of bytes" value="255,255,255" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.note" label="Background of a hover" value="234,240,248" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.selected" label="Selected bytes" value="190,218,250" categoryId="org.modwright.workbench.colours"/>
    <colorDefinition id="org.modwright.workbench.marked" label="Bytes with a finding" value="220,68,70" categoryId="org.modwright.workbench.colours"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="light.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_default"/></stylesheet>
    <stylesheet uri="dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
</plugin>
