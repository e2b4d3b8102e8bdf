//! Material that has passed its proof. Nothing else can be composed into pages.

use super::proof::{Coverage, Effort, Flaw};
use super::trick::Material;
use crate::work::Monitor;

#[derive(Clone)]
pub struct Proved<M> {
    material: M,
    coverage: Coverage,
}

impl Proved<Material> {
    /// The only way to make one.
    pub fn new(material: Material, effort: Effort, monitor: Monitor) -> Result<Self, Flaw> {
        let coverage = match &material {
            Material::Calculator(calculator) => calculator.prove(monitor)?,
            Material::Totals(totals) => totals.prove()?,
            Material::Cheney(cheney) => cheney.prove(effort, monitor)?,
            Material::Stack(stack) => stack.prove()?,
        };
        Ok(Self { material, coverage })
    }

    pub fn material(&self) -> &Material {
        &self.material
    }

    pub fn coverage(&self) -> Coverage {
        self.coverage
    }
}
