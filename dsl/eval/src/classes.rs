//! The class hierarchy.

use std::cell::RefCell;

use bumpalo::Bump;
use rustc_hash::FxHashMap;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use super::budget::Budget;
use super::ir::{Body, Class};
use super::value::ClassId;

/// An interned list of classes: the direct parents of a record, and so its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShapeId(u32);

impl ShapeId {
    pub const EMPTY: ShapeId = ShapeId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Stands in for a parent that had an error. Nothing is held against the records below it.
pub(super) const DAMAGED: ClassId = ClassId(0);

pub(super) struct Classes<'a> {
    arena: &'a Bump,
    budget: &'a Budget,
    /// The latest definition of each: a forward declaration is replaced.
    definitions: RefCell<Vec<&'a Class<'a>>>,
    by_name: RefCell<FxHashMap<&'a str, ClassId>>,
    shapes: RefCell<Vec<&'a [ClassId]>>,
    extensions: RefCell<FxHashMap<(ShapeId, ClassId), ShapeId>>,
    common_shapes: RefCell<FxHashMap<(ShapeId, ShapeId), ShapeId>>,
}

impl<'a> Classes<'a> {
    pub fn new(arena: &'a Bump, budget: &'a Budget) -> Self {
        let classes = Classes {
            arena,
            budget,
            definitions: RefCell::default(),
            by_name: RefCell::default(),
            shapes: RefCell::new(vec![&[]]),
            extensions: RefCell::default(),
            common_shapes: RefCell::default(),
        };
        classes.declare("?", Span::default());
        classes
    }

    /// Adds a class that has nothing in it yet.
    pub fn declare(&self, name: &'a str, span: Span) -> ClassId {
        let id = ClassId(self.definitions.borrow().len() as u32);
        let class = Class {
            id,
            name,
            span,
            shape: self.extend(ShapeId::EMPTY, id),
            ancestors: self.arena.alloc([id]),
            parameters: &[],
            body: Body::EMPTY,
            is_enumerated: false,
            layout: Default::default(),
        };
        self.definitions.borrow_mut().push(self.arena.alloc(class));
        self.by_name.borrow_mut().insert(name, id);
        id
    }

    pub fn define(&self, class: Class<'a>) {
        let index = class.id.0 as usize;
        self.definitions.borrow_mut()[index] = self.arena.alloc(class);
    }

    pub fn get(&self, id: ClassId) -> &'a Class<'a> {
        self.definitions.borrow()[id.0 as usize]
    }

    pub fn named(&self, name: &str) -> Option<ClassId> {
        self.by_name.borrow().get(name).copied()
    }

    pub fn all(&self) -> Vec<&'a Class<'a>> {
        self.definitions.borrow()[1..].to_vec()
    }

    pub fn of_shape(&self, shape: ShapeId) -> &'a [ClassId] {
        let classes = self.shapes.borrow()[shape.index()];
        // Every caller goes through them.
        self.budget.charge(classes.len() / 2);
        classes
    }

    pub fn extend(&self, shape: ShapeId, class: ClassId) -> ShapeId {
        *self.extensions.borrow_mut().entry((shape, class)).or_insert_with(|| {
            let classes = self.arena.alloc_slice_copy(&[self.of_shape(shape), &[class]].concat());
            let mut shapes = self.shapes.borrow_mut();
            shapes.push(classes);
            ShapeId(shapes.len() as u32 - 1)
        })
    }

    pub fn shape_is_a(&self, shape: ShapeId, ancestor: ClassId) -> bool {
        let definitions = self.definitions.borrow();
        let derives = |class: &ClassId| {
            *class == ancestor
                || definitions[class.0 as usize].ancestors.binary_search(&ancestor).is_ok()
        };
        self.of_shape(shape).iter().any(derives)
    }

    /// The number of classes and of classes in shapes, which [`Self::shapes_below`] goes through.
    pub fn size(&self) -> usize {
        self.definitions.borrow().len()
            + self.shapes.borrow().iter().map(|shape| shape.len()).sum::<usize>()
    }

    /// For each shape, whether it derives from `ancestor`.
    pub fn shapes_below(&self, ancestor: ClassId) -> Vec<bool> {
        let definitions = self.definitions.borrow();
        let derives: Vec<bool> = definitions
            .iter()
            .map(|class| class.ancestors.binary_search(&ancestor).is_ok())
            .collect();
        self.shapes
            .borrow()
            .iter()
            .map(|shape| shape.iter().any(|class| derives[class.0 as usize]))
            .collect()
    }

    pub fn shape_fits(&self, from: ShapeId, to: ShapeId) -> bool {
        self.of_shape(to).iter().all(|&class| self.shape_is_a(from, class))
            || self.shape_is_a(from, DAMAGED)
    }

    /// The most derived classes that both shapes have.
    pub fn common_shape(&self, first: ShapeId, second: ShapeId) -> ShapeId {
        *self.common_shapes.borrow_mut().entry((first, second)).or_insert_with(|| {
            if self.shape_is_a(first, DAMAGED) || self.shape_is_a(second, DAMAGED) {
                return self.get(DAMAGED).shape;
            }
            let mut shared = self.ancestors(first);
            shared.retain(|&class| self.shape_is_a(second, class));
            // Subclasses have higher ids, so they come first and stand for their ancestors.
            shared.iter().rev().fold(ShapeId::EMPTY, |shape, &class| {
                if self.shape_is_a(shape, class) { shape } else { self.extend(shape, class) }
            })
        })
    }

    /// The classes of a shape and all above them, sorted by id.
    pub fn ancestors(&self, shape: ShapeId) -> Vec<ClassId> {
        let mut all: Vec<_> = self
            .of_shape(shape)
            .iter()
            .flat_map(|&class| self.get(class).ancestors)
            .copied()
            .collect();
        self.budget.charge(all.len());
        all.order();
        all.dedup();
        all
    }
}
