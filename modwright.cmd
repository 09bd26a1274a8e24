@echo off
rem Runs Modwright from this checkout, building it first if it is missing or older than its sources.
setlocal
set "MODWRIGHT_HOME=%~dp0"
set "BUILT=%~dp0.launcher"

if not exist "%BUILT%\stamp" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:MODWRIGHT_HOME; $built = (Get-Item .launcher\stamp).LastWriteTimeUtc; $folders = Get-Item .mvn, targetplatform, bundles\*\src, bundles\*\model, bundles\*\META-INF, bundles\*\icons, releng\*\bin; $sources = @($folders) + @($folders | Get-ChildItem -Recurse) + @(Get-Item pom.xml, bundles\*\*.*, features\*\*.xml, releng\*\*.xml, releng\*\*.product | Where-Object { $_.Name[0] -ne '.' }); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }"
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
if exist "%BUILT%\modwright" rmdir /s /q "%BUILT%\modwright"
move "%MODWRIGHT_HOME%releng\org.modwright.product\target\modwright" "%BUILT%\modwright" >nul
move /y "%BUILT%\started" "%BUILT%\stamp" >nul

:run
call "%BUILT%\modwright\modwright.cmd" %*
exit /b %ERRORLEVEL%
