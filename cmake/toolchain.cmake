option(GLOAM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(GLOAM_SANITIZERS "" CACHE STRING "Comma-separated list for -fsanitize")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(QT_NO_KEYWORDS)

if(MSVC)
    add_compile_options(/W3 /utf-8 $<$<BOOL:${GLOAM_WARNINGS_AS_ERRORS}>:/WX>)
    add_compile_definitions(NOMINMAX)
    return()
endif()

string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${GLOAM_WARNINGS_AS_ERRORS}>:-Werror>)
# Fusing a * b + c behind our back would let instruction sets disagree on which side of an edge a sample lies.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(GLOAM_SANITIZERS)
    add_compile_options(-fsanitize=${GLOAM_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GLOAM_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold GLOAM_HAS_MOLD)
if(GLOAM_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
