add_library(spvtool STATIC common/tool.c)
target_include_directories(spvtool PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(spvtool PUBLIC spvcore)

add_executable(spv-opt spv-opt.c)
target_link_libraries(spv-opt PRIVATE spvtool)
