/* rom.s copies the first MiB of the disk to this address, and calls it. */
ENTRY(start)
SECTIONS {
  . = 0x100000;
  .text : { KEEP(*(.text.start)) *(.text*) }
  .data : { *(.rodata*) *(.data*) *(.got*) *(.bss*) }
  ASSERT(. <= 0x200000, "the program is larger than 1 MiB")
  /DISCARD/ : { *(.eh_frame*) *(.gcc_except_table*) }
}
