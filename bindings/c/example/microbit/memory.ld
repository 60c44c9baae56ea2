/* The nRF51822 of the BBC micro:bit, version 1. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) } > FLASH
  .data : { data_start = .; *(.data .data.*) data_end = .; } > RAM AT > FLASH
  .bss : { bss_start = .; *(.bss .bss.* COMMON) bss_end = .; } > RAM

  data_in_flash = LOADADDR(.data);
  end = bss_end; /* Where newlib starts the heap that its stdio uses. */
  stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
