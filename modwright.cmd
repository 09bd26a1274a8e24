@echo off
rem Runs Modwright from this checkout, building it first if it is missing or older than its sources.
setlocal
set "MODWRIGHT_HOME=%~dp0"
set "BUILT=%~dp0.launcher"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
set "OPTIONS=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:MaxRAMPercentage=50 -Dguice_bytecode_gen_option=DISABLED"

if not exist "%BUILT%\stamp" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:MODWRIGHT_HOME; $built = (Get-Item .launcher\stamp).LastWriteTimeUtc; $folders = Get-Item .mvn, targetplatform, bundles\*\src, bundles\*\model, bundles\*\META-INF; $sources = @($folders) + @($folders | Get-ChildItem -Recurse) + @(Get-Item pom.xml, bundles\*\*.*, features\*\*.xml, releng\*\*.xml | Where-Object { $_.Name[0] -ne '.' }); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
  echo modwright: building Modwright needs a JDK, version 17 or later, and Maven; install them and try again 1>&2
  exit /b 2
)
if not exist "%BUILT%" mkdir "%BUILT%"
echo modwright: building Modwright itself. The first time takes a few minutes; the log is .launcher\build.log 1>&2
echo started>"%BUILT%\started"
pushd "%MODWRIGHT_HOME%"
call mvnw.cmd -B clean package -pl ".,:org.modwright.product" -am >"%BUILT%\build.log" 2>&1
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" (
  echo modwright: the build failed. It needs a JDK, version 17 or later, and Maven Central 1>&2
  exit /b 2
)
if exist "%BUILT%\classes.jsa" del /f "%BUILT%\classes.jsa"
copy /y "%MODWRIGHT_HOME%releng\org.modwright.product\target\modwright-cli.jar" "%BUILT%\modwright-cli.jar" >nul
rem An archive of the classes that a trial run loads halves the time to start. Modwright works without it.
"%JAVA%" %OPTIONS% -jar "%BUILT%\modwright-cli.jar" build "%MODWRIGHT_HOME%examples" --xml -o "%BUILT%\trial" >>"%BUILT%\build.log" 2>&1
"%JAVA%" %OPTIONS% "-XX:ArchiveClassesAtExit=%BUILT%\classes.jsa" -jar "%BUILT%\modwright-cli.jar" convert "%MODWRIGHT_HOME%examples" "%BUILT%\trial" --to xml -o "%BUILT%\trial\again" >>"%BUILT%\build.log" 2>&1
if exist "%BUILT%\trial" rmdir /s /q "%BUILT%\trial"
move /y "%BUILT%\started" "%BUILT%\stamp" >nul

:run
rem A server runs long enough for the optimising compiler to pay, and each check leaves a parse tree to collect.
if "%~1"=="lsp" set "OPTIONS=%OPTIONS% -XX:TieredStopAtLevel=4 -XX:-DontCompileHugeMethods -Xmn192m"
set "ARCHIVE="
if exist "%BUILT%\classes.jsa" set ARCHIVE="-XX:SharedArchiveFile=%BUILT%\classes.jsa" -Xlog:disable
"%JAVA%" %OPTIONS% %MODWRIGHT_JAVA_OPTIONS% %ARCHIVE% -jar "%BUILT%\modwright-cli.jar" %*
exit /b %ERRORLEVEL%
