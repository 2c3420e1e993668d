add_library(spvapi STATIC building.c loading.c patterns.c session.c)
target_link_libraries(spvapi PRIVATE spvcore)
set_target_properties(spvapi PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Inner names are plain words such as `verify`, and a static library would export them all. So the
# library is one object, in which only the prefixed names stay global.
function(merge_libraries merged wanted needed)
  foreach(group wanted needed)
    list(TRANSFORM ${group} REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE ${group}_files)
  endforeach()
  add_custom_command(
    OUTPUT ${merged}
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${merged} -Wl,--whole-archive ${wanted_files}
            -Wl,--no-whole-archive ${needed_files}
    # Clang's AddressSanitizer shares a flag of its own among all objects.
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=spvopt_*
            --keep-global-symbol=___asan_globals_registered ${merged}
    DEPENDS ${wanted} ${needed}
    VERBATIM)
endfunction()

set(merged ${CMAKE_CURRENT_BINARY_DIR}/spvopt.o)
merge_libraries(${merged} spvapi spvcore)

add_library(spvopt ${merged})
add_library(spvopt::spvopt ALIAS spvopt)
# The interface only grows, so the shared library's number stays.
set_target_properties(spvopt PROPERTIES LINKER_LANGUAGE C SOVERSION 1
                      PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/include/spvopt.h)
target_include_directories(spvopt INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(spvopt PRIVATE m pthread)
