/* What src/bin/avr.rs needs of the ATmega2560. */

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <stdbool.h>
#include <stdint.h>

void send(uint8_t byte) {
    UCSR0B = 1 << TXEN0;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}

uint8_t read_flash(uint16_t address) { return pgm_read_byte(address); }

/* The zeroed statics lie between the constants and the stack, and this is the only one. */
static volatile uint8_t guard[64];

bool has_stack_overflowed(void) {
    for (uint8_t index = 0; index < sizeof guard; index++)
        if (guard[index]) return true;
    return false;
}

/* The simulator exits when the chip can never wake. */
void halt(void) {
    cli();
    for (;;) sleep_cpu();
}

/* Rust calls these in place of `mul`, and libgcc has none for a chip with that instruction. */
uint8_t __mulqi3(uint8_t a, uint8_t b) { return a * b; }
uint16_t __mulhi3(uint16_t a, uint16_t b) { return a * b; }
