cmake_minimum_required(VERSION 3.25)
project(HardestHit LANGUAGES CXX)

find_package(Jostle 0.1 REQUIRED)
add_executable(hardest-hit hardest_hit.cpp)
target_link_libraries(hardest-hit PRIVATE Jostle::Jostle)
