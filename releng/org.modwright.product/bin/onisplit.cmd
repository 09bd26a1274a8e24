@echo off
rem Stands in for OniSplit: it takes the same arguments. In a batch file write "call onisplit", or that file ends here.
"%~dp0modwright.cmd" onisplit %*
