@echo off
javac ca\cosc\a4\Runner.java
java ca.cosc.a4.Runner
pause
