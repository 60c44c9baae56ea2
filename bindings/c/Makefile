# make [TARGET=triple] builds build/TARGET/libsudokit.a. README.md has the options.

TARGET ?= host
CARGO ?= cargo
build := build/$(TARGET)

ifeq ($(TARGET),host)
OPT_LEVEL ?= 3
else
OPT_LEVEL ?= s
target_option := --target $(TARGET)
endif

# Cargo does not write the object again on going back to a level that it has built before.
cargo_build := $(build)/opt-level-$(OPT_LEVEL)

# Without its attributes an Arm object links with any float ABI, which is safe as no float crosses
# the interface. Its stack note would make the linker warn about each C object that has none.
ifneq ($(findstring -none-eabi,$(TARGET)),)
CROSS_COMPILE ?= arm-none-eabi-
copy := $(CROSS_COMPILE)objcopy -R .ARM.attributes -R .note.GNU-stack
else
copy := cp
endif

# The archive holds Rust's object file alone. Cargo's own archive would bring a memcpy and float
# helpers that displace the project's. Only Cargo knows what is out of date, so it always runs.
.PHONY: library clean
library:
	CARGO_PROFILE_RELEASE_OPT_LEVEL=$(OPT_LEVEL) $(CARGO) rustc --quiet --release $(target_option) \
	    --target-dir $(cargo_build) -- "--emit=obj=$(CURDIR)/$(cargo_build)/sudokit.o"
	$(copy) $(cargo_build)/sudokit.o $(build)/sudokit.o
	$(CROSS_COMPILE)ar rcs $(build)/libsudokit.a $(build)/sudokit.o

clean:
	rm -rf build
