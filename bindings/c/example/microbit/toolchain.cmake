# The Cortex-M0 of a version 1 BBC micro:bit, with Arm GCC. Output goes to the debugger or QEMU.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -mthumb -Os --specs=nano.specs")
set(CMAKE_EXE_LINKER_FLAGS_INIT "--specs=rdimon.specs -nostartfiles -Wl,--gc-sections")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-system-arm -machine microbit -display none -semihosting -kernel)

set(SUDOKIT_TARGET thumbv6m-none-eabi)
