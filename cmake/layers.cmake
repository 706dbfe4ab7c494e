# gloam_layer(NAME FOLDER [LIBRARIES...]) makes the library gloam_NAME from every source under FOLDER.
# A layer links the one declared before it, and its build fails if it includes a header of a later one.
function(gloam_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    get_property(previous GLOBAL PROPERTY GLOAM_LAST_LAYER)
    set_property(GLOBAL PROPERTY GLOAM_LAST_LAYER gloam_${name})
    set_property(GLOBAL APPEND PROPERTY GLOAM_LAYER_FOLDERS ${folder})
    get_property(allowed GLOBAL PROPERTY GLOAM_LAYER_FOLDERS)

    add_library(gloam_${name} STATIC ${sources})
    target_include_directories(gloam_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(gloam_${name} PUBLIC ${previous} ${ARGN})
    add_custom_command(TARGET gloam_${name} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} "-DALLOWED=${allowed}"
                -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
endfunction()
