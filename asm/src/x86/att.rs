//! AT&T operands: `$4`, `%rax`, `%fs:8(%rax,%rcx,4)`, `*%rax`.

use schedgen_runtime::Register;

use super::X86;
use super::operand::{Memory, OperandList, Parsed};
use super::registers::RegisterKind;
use crate::Error;
use crate::cursor::Cursor;
use crate::expression::Value;

impl X86<'_> {
    pub(super) fn att_operand<'t>(
        &self,
        cursor: &mut Cursor<'t>,
        list: &mut OperandList<'t>,
    ) -> Result<(), Error> {
        if cursor.eat("$") {
            list.push(Parsed::Immediate(cursor.expression()?));
            return Ok(());
        }
        if cursor.eat("*") {
            list.push(Parsed::Token("*"));
        }
        let mut segment = Register::NONE;
        if cursor.peek() == Some('%') {
            let register = self.expect_register(cursor)?;
            if self.kind(register) != RegisterKind::Segment || !cursor.eat(":") {
                list.push(Parsed::Register(register));
                return Ok(());
            }
            segment = register;
        }
        let memory = Memory { segment, ..self.att_address(cursor)? };
        self.check_address(&memory)?;
        // The port of `in` and `out` can be written `(%dx)`.
        let is_port = self.name(memory.base) == "dx";
        list.push(if is_port { Parsed::Register(memory.base) } else { Parsed::Memory(memory) });
        Ok(())
    }

    fn att_address<'t>(&self, cursor: &mut Cursor<'t>) -> Result<Memory<'t>, Error> {
        let mut ahead = *cursor;
        let starts_with_registers = ahead.eat("(") && matches!(ahead.peek(), Some('%' | ',' | ')'));
        let displacement =
            if starts_with_registers { Value::Number(0) } else { cursor.expression()? };
        let mut memory = Memory::absolute(displacement);
        if !cursor.eat("(") {
            return Ok(Memory { is_bare: true, ..memory });
        }
        if !matches!(cursor.peek(), Some(',' | ')')) {
            memory.base = self.expect_register(cursor)?;
        }
        if cursor.eat(",") {
            if cursor.peek() == Some('%') {
                memory.index = self.expect_register(cursor)?;
            }
            cursor.eat(",");
            if cursor.peek() != Some(')') {
                let before = *cursor;
                memory.scale =
                    cursor.expression()?.number().ok_or_else(|| before.expected("a scale"))?;
            }
        }
        cursor.expect(")")?;
        Ok(memory)
    }
}
