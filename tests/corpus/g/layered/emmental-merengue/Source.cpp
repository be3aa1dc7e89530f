#include <iostream>
#include <string>
#include <vector>
using namespace std;

// global so all my functions can see them
int width, height, depth;
string everything;
vector<vector<int> > listOfNeighbours;
vector<string> listOfLetters;

void tryToAdd(int from, int to, char letter)
{
	if (to < 0) return;
	if (to >= width * height * depth) return;
	if (everything[from] == 'X' || everything[to] == 'X') return;
	listOfNeighbours[from].push_back(to);
	listOfLetters[from] += letter;
}

int main()
{
	cout << "Help the mouse find the cheese!" << endl;
	cout << "What is the width? " << endl;
	cin >> width;
	cout << "What is the height? " << endl;
	cin >> height;
	cout << "What is the depth? " << endl;
	cin >> depth;
	cout << "What does the maze look like? " << endl;
	for (int i = 0; i < height * depth; i++)
	{
		string temp;
		cin >> temp;
		everything = everything + temp;
	}
	int size = everything.length();
	listOfNeighbours.resize(size);
	listOfLetters.resize(size);
	for (int i = 0; i < size; i++)
	{
		int whichRow = (i / width) % height;
		if (whichRow != 0) tryToAdd(i, i - width, 'N');
		if (whichRow != height - 1) tryToAdd(i, i + width, 'S');
		tryToAdd(i, i - width * height, 'U');
		tryToAdd(i, i + width * height, 'D');
		tryToAdd(i, i + 1, 'E');
		tryToAdd(i, i - 1, 'W');
	}
	vector<string> trail(size, "?");
	vector<int> toDo;
	toDo.push_back(everything.find("S"));
	trail[toDo[0]] = "";
	while (toDo.size() > 0)
	{
		int mouse = toDo[0];
		toDo.erase(toDo.begin());
		for (int j = 0; j < (int)listOfNeighbours[mouse].size(); j++)
		{
			int spot = listOfNeighbours[mouse][j];
			if (trail[spot] == "?")
			{
				trail[spot] = trail[mouse] + listOfLetters[mouse][j] + " ";
				toDo.push_back(spot);
			}
		}
	}
	string result = trail[everything.find("E")];
	if (result == "?")
		cout << "The mouse can't get to the cheese. Poor mouse." << endl;
	else
		cout << "The mouse ran " << result << "and got the cheese after " << result.length() / 2 << " moves. Yum!" << endl;
	return 0;
}
