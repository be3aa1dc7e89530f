#include <iostream>
#include <stack>
#include <list>
using namespace std;

const int rowSize=4, colSize=4;
char maze[rowSize][colSize+1]={"#s##",
                               "#   ",
                               "# ##",
                               "#t##"};
struct point{int a,b;};
struct record{point p; list<point> l;};

void printP(point p){cout<<"("<<p.a<<","<<p.b<<")";}
void printL(list<point> &l){
	cout<<"{ ";
	for(list<point>::iterator it=l.begin();it!=l.end();it++){
		if(it!=l.begin())cout<<", ";
		printP(*it);
	}
	cout<<" }"<<endl;
}
void printM(){
	cout<<"  ";
	for(int j=0;j<colSize;j++)cout<<j;
	cout<<endl;
	for(int i=0;i<rowSize;i++)cout<<i<<" "<<maze[i]<<endl;
}
void findPoint(point &s,point &t){
	for(int i=0;i<rowSize;i++)
	for(int j=0;j<colSize;j++){
		point p={i,j};
		if(maze[i][j]=='s')s=p;
		if(maze[i][j]=='t')t=p;
	}
}
void check(record *r,int a,int b){
	point p={a,b};
	if(a>-1&&b>-1&&a<rowSize&&b<colSize)
		if(maze[a][b]==' '||maze[a][b]=='t')r->l.push_back(p);
}
int main(){
	point now,t;
	findPoint(now,t);
	printM();
	stack<record*> S;
	while(!(now.a==t.a&&now.b==t.b)){
		record *r=new record;
		r->p=now;
		check(r,now.a-1,now.b);check(r,now.a,now.b+1);check(r,now.a+1,now.b);check(r,now.a,now.b-1);
		S.push(r);
		cout<<"Visit ";printP(now);cout<<" => ";printL(r->l);
		while(r->l.empty()){
			if(maze[r->p.a][r->p.b]!='s')maze[r->p.a][r->p.b]='x';
			S.pop();
			r=S.top();
			cout<<"No possible move, backtrack to ";printP(r->p);cout<<endl;
			cout<<"Re-visit ";printP(r->p);cout<<" => ";printL(r->l);
		}
		if(maze[r->p.a][r->p.b]!='s')maze[r->p.a][r->p.b]='.';
		now=r->l.front();
		r->l.pop_front();
		cout<<"Next move ";printP(now);cout<<", updated list: ";printL(r->l);
	}
	if(S.empty())cout<<"No solution"<<endl;
	else{cout<<"Visit ";printP(now);cout<<" => Goal!"<<endl;}
	printM();
	return 0;
}
