@echo off
rem Runs the modwright command, with the Java beside it, or that of JAVA_HOME, or that on the PATH.
setlocal
set "LIB=%~dp0lib"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0runtime\bin\java.exe" set "JAVA=%~dp0runtime\bin\java.exe"
rem Fresh pages of memory cost more than collecting does, so the young generation is small, and large arrays go past it.
set "OPTIONS=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:C1MaxInlineSize=20 -XX:Tier3BackEdgeThreshold=5000 -XX:-UsePerfData -XX:MaxRAMPercentage=50 -Xmn16m -XX:PretenureSizeThreshold=256k -Dguice_bytecode_gen_option=DISABLED"

if exist "%LIB%\prepared" goto run
rem A Java before 17 does not know this option.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo modwright: no Java 17 or later was found. Install one, such as Temurin from https://adoptium.net, or set JAVA_HOME to it 1>&2
  exit /b 2
)
if "%~1"=="workbench" goto run
rem An archive of the classes that a trial run loads halves the time to start. Modwright works without it.
set "TRIAL=%LIB%\trial%RANDOM%%RANDOM%"
mkdir "%TRIAL%" >nul 2>&1
if not exist "%TRIAL%" goto run
"%JAVA%" %OPTIONS% "-XX:DumpLoadedClassList=%TRIAL%\classes" -cp "%LIB%\modwright-cli.jar" org.modwright.cli.Rehearsal "%~dp0examples" "%TRIAL%" >nul 2>&1
"%JAVA%" %OPTIONS% -Xshare:dump "-XX:SharedClassListFile=%TRIAL%\classes" "-XX:SharedArchiveFile=%TRIAL%\classes.jsa" -cp "%LIB%\modwright-cli.jar" >nul 2>&1
if not errorlevel 1 move /y "%TRIAL%\classes.jsa" "%LIB%\classes.jsa" >nul 2>&1
rmdir /s /q "%TRIAL%"
echo prepared>"%LIB%\prepared"

:run
set "JOB=%~1"
for %%A in ("%~2" "%~3" "%~4" "%~5" "%~6" "%~7" "%~8" "%~9") do if "%%~A"=="--watch" set "JOB=lsp"
rem A server or a watch runs long enough for the optimising compiler to pay, and each check leaves a parse tree to collect.
if "%JOB%"=="lsp" set "OPTIONS=%OPTIONS% -XX:TieredStopAtLevel=4 -XX:C1MaxInlineSize=35 -XX:-DontCompileHugeMethods -Xmn192m -XX:PretenureSizeThreshold=0"
rem Most of what outlives one collection in a build is the level itself, which all cores then move, and only once.
rem The user's own options might clash with that.
if "%JOB%"=="build" if not defined MODWRIGHT_JAVA_OPTIONS set "OPTIONS=%OPTIONS% -XX:-UseSerialGC -XX:+UseParallelGC -XX:+AlwaysTenure -Xmn128m -XX:InitialSurvivorRatio=30"
set "ARCHIVE="
if exist "%LIB%\classes.jsa" set ARCHIVE="-XX:SharedArchiveFile=%LIB%\classes.jsa" -Xlog:disable -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
"%JAVA%" %OPTIONS% %MODWRIGHT_JAVA_OPTIONS% %ARCHIVE% -cp "%LIB%\modwright-cli.jar" org.modwright.cli.Main %*
exit /b %ERRORLEVEL%
