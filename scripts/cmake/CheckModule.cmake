# Fails if a file under FOLDER includes a module that is not in ALLOWED (module names joined by "|").

file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.hpp")
foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"(core|widgets|app|tests)/")
    list(FILTER includes EXCLUDE REGEX "^#include \"(core|widgets|app)/(${ALLOWED})/")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${file} may include only the modules ${ALLOWED}, but has ${include}")
    endforeach()
endforeach()
