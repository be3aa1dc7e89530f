CC=gcc
maze: main.c stack.c
	$(CC) -o maze main.c stack.c
clean:
	rm -f maze
