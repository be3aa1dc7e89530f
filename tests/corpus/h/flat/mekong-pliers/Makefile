maze: src/main.cpp src/maze.cpp
	g++ -std=c++11 -Wall -o maze src/main.cpp src/maze.cpp
