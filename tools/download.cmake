# Usage: cmake -DURL=… -DFILE=… -P download.cmake
file(DOWNLOAD ${URL} ${FILE} STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 30)
list(POP_FRONT status code reason)
if(code)
  message(FATAL_ERROR "${URL}: ${reason}")
endif()
