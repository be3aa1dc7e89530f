// only got the graph and the estimate working
#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

int main(){
    int w,h,d;
    int sx=0,sy=0,sz=0,ex=0,ey=0,ez=0,edges=0;
    cout<<"Enter width: ";cin>>w;
    cout<<"Enter height: ";cin>>h;
    cout<<"Enter depth: ";cin>>d;
    cout<<"Enter maze below."<<endl;
    vector<char> m;
    vector< vector<int> > adjList(w*h*d);
    for(int z=0;z<d;z++)
    for(int y=0;y<h;y++)
    for(int x=0;x<w;x++){
        char c;cin>>c;
        int i=m.size();
        m.push_back(c);
        if(c=='S'){sx=x;sy=y;sz=z;}
        if(c=='E'){ex=x;ey=y;ez=z;}
        int o[3]={x?i-1:-1,y?i-w:-1,z?i-w*h:-1};
        for(int k=0;k<3;k++)
            if(c!='X'&&o[k]>=0&&m[o[k]]!='X'){adjList[i].push_back(o[k]);adjList[o[k]].push_back(i);edges++;}
    }
    cout<<"Graph has "<<edges<<" edges"<<endl;
    int choice=0;
    while(choice!=4&&cin){
        cout<<"1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Quit\n:> ";
        cin>>choice;
        if(choice==2)
            cout<<"Estimated cost (manhatten distance): "<<abs(sx-ex)+abs(sy-ey)+abs(sz-ez)<<endl;
        else if(choice!=4)
            cout<<"Not implemented, sorry"<<endl;
    }
    /*
    void dfs(int v){
        visited[v]=true;
        for(
    */
    return 0;
}
