/* The nRF51822 of the BBC micro:bit, version 1. It has only 256K of flash, but the image with every
   call in the library needs more, and is never run. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
