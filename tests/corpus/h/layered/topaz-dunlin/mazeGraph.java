import java.util.*;
public class mazeGraph {
public static void main(String args[]){
	Scanner s=new Scanner(System.in);
	System.out.println("please enter the width");
	int width=Integer.parseInt(s.nextLine().trim());
	System.out.println("please enter the height");
	int height=Integer.parseInt(s.nextLine().trim());
	System.out.println("please enter the depth");
	int depth=Integer.parseInt(s.nextLine().trim());
	System.out.println("please enter the maze");
	int total=width*height*depth;
	char cells[]=new char[total];
	Arrays.fill(cells,'X');
	int st=0,en=0;
	for(int i=0;i<height*depth;i++){
		String line=s.nextLine().trim();
		if(line.isEmpty()) continue; //ignore blank lines
		for(int j=0;j<width;j++){
			cells[i*width+j]=line.charAt(j);
			if(line.charAt(j)=='S')st=i*width+j;
			if(line.charAt(j)=='E')en=i*width+j;
		}
	}
	char matrix[][]=new char[total][total];
	for(int i=0;i<total;i++){
		if(cells[i]=='X')continue;
		if(i%width>0&&cells[i-1]!='X'){matrix[i][i-1]='W';matrix[i-1][i]='E';}
		if((i/width)%height>0&&cells[i-width]!='X'){matrix[i][i-width]='N';matrix[i-width][i]='S';}
		int up=i-width*height;
		if(up>=0&&cells[up]!='X'){matrix[i][up]='U';matrix[up][i]='D';}
	}
	int dist[]=new int[total];
	int par[]=new int[total];
	Vector<Integer> q=new Vector<Integer>();
	q.add(st);
	for(int k=0;k<q.size();k++){
		int c=q.get(k);
		for(int j=0;j<total;j++)
			if(matrix[c][j]!=0&&j!=st&&dist[j]==0){dist[j]=dist[c]+1;par[j]=c;q.add(j);}
	}
	if(dist[en]==0)System.out.println("no path found");
	else{
		String p="";
		for(int c=en;c!=st;c=par[c])p=matrix[par[c]][c]+" "+p;
		System.out.println("shortest path is: "+p);
		System.out.println("it costs "+dist[en]);
	}
}
}
