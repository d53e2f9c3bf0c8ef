// schedgen/isa.td for llvm-tblgen. LLVM's Target.td has its other classes.
#ifndef SCHEDGEN_ISA_TD
#define SCHEDGEN_ISA_TD

class RegisterSetOf<dag members> : RegisterClass<"Schedgen", [untyped], 64, members> {
  let Size = 64;
}

class CustomOperand<dag parts = (ops)> : Operand<i64> {
  let MIOperandInfo = parts;
}

class OptionalResult<RegisterClass registers>
    : OptionalDefOperand<i64, (ops registers), (ops (i64 zero_reg))>;

include "schedgen/isa-shorthands.td"

#endif
