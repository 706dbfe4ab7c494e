find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(CMAKE_AUTOMOC ON)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(gloam_test_support STATIC ${support})
target_link_libraries(gloam_test_support PUBLIC gloam_editor Qt6::Test)
target_compile_definitions(gloam_test_support PUBLIC
    GLOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLOAM_PROGRAM="$<TARGET_FILE:gloam>" GLOAM_PYTHON="${Python3_EXECUTABLE}")
target_precompile_headers(gloam_test_support PRIVATE <QtWidgets> <QTest> <functional> <memory> <random> <span> <variant>)

# The *.moc files that tests include, without building all that the tests link. The linter needs only those.
add_custom_target(generated_sources)

# One program for each source file.
function(gloam_test_program source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE gloam_test_support gloam_resources)
    target_precompile_headers(${name} REUSE_FROM gloam_test_support)
    add_dependencies(${name} gloam)
    add_custom_target(${name}_moc COMMAND ${CMAKE_COMMAND} -E cmake_autogen
        ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_autogen.dir/AutogenInfo.json $<CONFIG>)
    add_dependencies(generated_sources ${name}_moc)
    set(name ${name} PARENT_SCOPE)
endfunction()

foreach(folder unit cli ui engines)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        gloam_test_program(${source})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder})
    endforeach()
endforeach()

target_link_libraries(bake_outputs_test PRIVATE OpenEXR::OpenEXR)

gloam_test_program(bench/editor_bench.cpp)
gloam_test_program(bench/effects_bench.cpp)
