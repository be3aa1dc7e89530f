@echo off
javac Labyrinth.java
java Labyrinth test1.txt
pause
