# What the C library would otherwise provide.

.section .text.start, "ax"
.globl start
start:
    jmp {main}

.text
.globl memcpy, memmove, memset, memcmp, bcmp, rust_eh_personality, _Unwind_Resume
memmove:
    cmp rdi, rsi
    jbe memcpy
    mov rax, rdi
    mov rcx, rdx
    lea rdi, [rdi + rdx - 1]
    lea rsi, [rsi + rdx - 1]
    std
    rep movsb
    cld
    ret

memcpy:
    mov rax, rdi
    mov rcx, rdx
    rep movsb
    ret

memset:
    mov r8, rdi
    mov eax, esi
    mov rcx, rdx
    rep stosb
    mov rax, r8
    ret

memcmp:
bcmp:
    mov rcx, rdx
    xor eax, eax
    repe cmpsb
    setb al
    seta cl
    sub al, cl
    movsx eax, al
    ret

# The precompiled `core` names these, but nothing unwinds.
rust_eh_personality:
_Unwind_Resume:
    ud2
