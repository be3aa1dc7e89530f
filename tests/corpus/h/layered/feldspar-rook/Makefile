maze: main.cpp Graph.cpp Graph.h
	g++ -std=c++11 -o maze main.cpp Graph.cpp

clean:
	rm -f maze
