# A BIOS that enters 64-bit mode, loads the program from the disk, and calls it. The assembler's
# command line defines XCR0, the registers that an operating system would have enabled.
.intel_syntax noprefix
.set ROM, 0xF0000
.set PAGE_TABLES, 0x1000
.set PROGRAM, 0x100000
.set PROGRAM_SECTORS, 2048
.set RAM_END, 0x400000
.set LARGE_PAGE, 0x83               # Present, writable, 2 MiB.
.set TABLE, 0x03                    # Present, writable.
.set ATA, 0x1F0

.macro send port, value
    mov dx, \port
    mov al, \value
    out dx, al
.endm

.code16
begin:
    # Map the 4 MiB of RAM to itself.
    xor ax, ax
    mov ds, ax
    mov dword ptr ds:[PAGE_TABLES], PAGE_TABLES + 0x1000 + TABLE
    mov dword ptr ds:[PAGE_TABLES + 0x1000], PAGE_TABLES + 0x2000 + TABLE
    mov dword ptr ds:[PAGE_TABLES + 0x2000], LARGE_PAGE
    mov dword ptr ds:[PAGE_TABLES + 0x2008], 0x200000 + LARGE_PAGE
    mov eax, PAGE_TABLES
    mov cr3, eax

    mov eax, 0x40620                # PAE, OSFXSR, OSXMMEXCPT and OSXSAVE.
    mov cr4, eax
    mov ecx, 0xC0000080             # The EFER register,
    rdmsr
    or ah, 1                        # and its bit for 64-bit mode.
    wrmsr
    lgdt cs:[segments - begin]
    mov eax, 0x80000013             # Paging and protection.
    mov cr0, eax
    .byte 0x66, 0xEA                # A far jump into segment 8.
    .long ROM + in_64_bits - begin
    .word 8

.code64
in_64_bits:
    xor ecx, ecx
    xor edx, edx
    mov eax, XCR0
    xsetbv

    mov edi, PROGRAM
    xor ebx, ebx
read_sector:
    send ATA+2, 1                   # One sector,
    send ATA+3, bl                  # at this linear address.
    send ATA+4, bh
    send ATA+5, 0
    send ATA+6, 0xE0
    send ATA+7, 0x20                # Read it.
await_data:
    in al, dx
    and al, 0x88                    # Busy, and data ready.
    cmp al, 0x08
    jne await_data
    mov dx, ATA
    mov ecx, 256
    rep insw
    inc ebx
    cmp ebx, PROGRAM_SECTORS
    jb read_sector

    mov esp, RAM_END
    mov eax, PROGRAM
    call rax

# The first entry of this table is never read, so it holds the table's own limit and address.
.balign 8
segments:
    .word 15
    .long ROM + segments - begin
    .word 0
    .quad 0x00209B0000000000        # 64-bit code.

# The processor starts here, and takes a far jump to `begin`.
.org 0xFFF0
    .byte 0xEA
    .word 0, ROM >> 4
.org 0x10000
