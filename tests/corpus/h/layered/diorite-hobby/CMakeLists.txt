cmake_minimum_required(VERSION 3.16)
project(a4)
set(CMAKE_CXX_STANDARD 17)
add_executable(a4 src/main.cpp)
