@echo off
rem Runs the Maven that Tycho needs. Any installed Maven fetches it once, through whatever mirror it is set up with.
setlocal
set "VERSION=3.9.16"
set "CACHE=%USERPROFILE%\.m2\distributions"
if defined MAVEN_USER_HOME set "CACHE=%MAVEN_USER_HOME%\distributions"
if exist "%CACHE%\apache-maven-%VERSION%\bin\mvn.cmd" goto run

set "WORK=%CACHE%\fetch.%RANDOM%"
mkdir "%WORK%" || exit /b 1
rem From another folder, because an older Maven rejects this project's .mvn\maven.config.
pushd "%WORK%"
call mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy "-Dartifact=org.apache.maven:apache-maven:%VERSION%:tar.gz:bin" "-DoutputDirectory=." 1>&2
tar -xzf "apache-maven-%VERSION%-bin.tar.gz"
popd
move "%WORK%\apache-maven-%VERSION%" "%CACHE%\" >nul || exit /b 1
rmdir /s /q "%WORK%"

:run
call "%CACHE%\apache-maven-%VERSION%\bin\mvn.cmd" %*
exit /b %ERRORLEVEL%
