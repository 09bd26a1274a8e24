@echo off
rem Starts the workbench. This is the one to double-click; the window stays if there is a failure to read.
call "%~dp0modwright.cmd" workbench %*
if errorlevel 1 pause
